package warning_traps_still_run;

import org.testng.annotations.*;

public class CartTest extends Base {
  @Test
  public void add() {}
  @Test
  public int count() {
    return 1;
  }
  @Test(enabled = false, dependsOnMethods = "gone")
  public void old() {}
}
