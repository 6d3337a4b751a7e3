package error_config_cycle_through_inheritance;

import org.testng.annotations.*;

public abstract class Base {
  @AfterClass
  public void stop() {}
}
