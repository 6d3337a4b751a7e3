package override_generic_disabled;

import org.testng.annotations.*;

public abstract class Base<T> {
  @DataProvider
  public Object[][] rows() {
    return new Object[][] {{"x"}};
  }
  @Test(dataProvider = "rows")
  public void t(T x) {}
}
