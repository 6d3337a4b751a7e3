package lifecycle_generic_override_inherited;

import org.testng.annotations.*;

public abstract class Base<T extends org.testng.ITestContext> {
  @BeforeMethod
  public void open(T x) {}
  @AfterMethod
  public void close(T x) {}
}
