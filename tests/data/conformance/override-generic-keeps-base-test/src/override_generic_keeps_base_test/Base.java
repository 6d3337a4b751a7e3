package override_generic_keeps_base_test;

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
