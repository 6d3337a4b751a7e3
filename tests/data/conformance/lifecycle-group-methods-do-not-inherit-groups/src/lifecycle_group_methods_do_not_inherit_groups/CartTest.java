package lifecycle_group_methods_do_not_inherit_groups;

import org.testng.annotations.*;

@Test(groups = "ui")
public class CartTest {
  @BeforeGroups("db")
  public void startDb() {}

  @BeforeGroups(value = "mail", inheritGroups = true)
  public void startMail() {}

  public void add() {}
}
