package error_config_cycle_through_inheritance;

import org.testng.annotations.*;

public class CartTest extends Base {
  @AfterClass(dependsOnMethods = "stop")
  public void report() {}

  @AfterClass(dependsOnMethods = "report")
  public void archive() {}

  @Test
  public void add() {}
}
