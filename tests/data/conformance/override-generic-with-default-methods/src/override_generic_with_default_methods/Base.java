package override_generic_with_default_methods;

import org.testng.annotations.*;

public abstract class Base<T> {
  @DataProvider
  public Object[][] rows() {
    return new Object[][] {{"x"}};
  }
  @Test
  public void a() {}
  @Test(dataProvider = "rows", dependsOnMethods = "a")
  public void t(T x) {}
}
