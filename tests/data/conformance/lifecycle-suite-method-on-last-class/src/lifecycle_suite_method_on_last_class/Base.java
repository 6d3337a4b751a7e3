package lifecycle_suite_method_on_last_class;

import org.testng.annotations.*;

public abstract class Base {
  @BeforeSuite
  public void start() {}
  @AfterSuite
  public void stop() {}
}
