package xml_suite_level_define_is_ignored;

import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "fast")
  public void add() {}
  @Test(groups = "all")
  public void pay() {}
}
