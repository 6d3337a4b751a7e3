package xml_child_takes_parent_groups;

import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "smoke")
  public void add() {}

  @Test(groups = "slow")
  public void pay() {}
}
