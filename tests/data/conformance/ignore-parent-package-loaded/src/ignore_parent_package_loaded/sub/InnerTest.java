package ignore_parent_package_loaded.sub;

import org.testng.annotations.*;

public class InnerTest {
  @Test
  public void b() {}
}
