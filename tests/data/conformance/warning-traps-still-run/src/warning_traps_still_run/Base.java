package warning_traps_still_run;

import org.testng.annotations.*;

public abstract class Base {
  @Test
  public void open() {}
  @Test(dependsOnMethods = "open")
  public void add() {}
}
