package ignore_parent_package_loaded;

import org.testng.annotations.*;

public class OuterTest {
  @Test
  public void a() {}
}
