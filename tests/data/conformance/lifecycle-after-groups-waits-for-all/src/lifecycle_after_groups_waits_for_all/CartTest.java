package lifecycle_after_groups_waits_for_all;

import org.testng.annotations.*;

public class CartTest {
  @AfterGroups({"db", "mail"})
  public void stop() {}

  @Test(groups = "db")
  public void add() {}

  @Test(groups = "mail")
  public void confirm() {}
}
