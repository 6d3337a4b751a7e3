package xml_groups_split;

import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "a")
  public void add() {}
  @Test(groups = "b")
  public void b() {}
  @Test
  public void c() {}
}
