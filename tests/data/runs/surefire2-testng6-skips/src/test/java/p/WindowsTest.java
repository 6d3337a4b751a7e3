package p;

import org.testng.*;
import org.testng.annotations.*;

public class WindowsTest {
  @BeforeClass public void needsWindows() { throw new SkipException("only on Windows"); }
  @Test public void mapsDrive() {}
  @Test public void readsRegistry() {}
}
