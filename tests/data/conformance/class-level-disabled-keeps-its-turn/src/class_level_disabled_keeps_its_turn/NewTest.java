package class_level_disabled_keeps_its_turn;

import org.testng.annotations.*;

public class NewTest {
  @Test(dependsOnMethods = "class_level_disabled_keeps_its_turn.OldTest.seed")
  public void query() {}
}
