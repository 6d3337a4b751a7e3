package override_generic_keeps_base_test;

import org.testng.annotations.*;

public class CartTest extends Base<String> {
  @Test
  public void b() {}
  @Test(dataProvider = "rows", dependsOnMethods = "b")
  public void t(String x) {}
}
