package xml_group_by_instances;

import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "cart")
  public void add() {}

  @Test(dependsOnGroups = "cart")
  public void pay() {}
}
