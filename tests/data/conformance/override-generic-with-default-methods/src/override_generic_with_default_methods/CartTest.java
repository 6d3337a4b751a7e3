package override_generic_with_default_methods;

import org.testng.annotations.*;

public class CartTest extends Base<String> implements Steps {
  @Test
  public void b() {}
  @Test(dataProvider = "rows", dependsOnMethods = "b")
  public void t(String x) {}
}
