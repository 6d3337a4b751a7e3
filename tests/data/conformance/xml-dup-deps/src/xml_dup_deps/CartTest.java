package xml_dup_deps;

import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "a")
  public void add() {}
  @Test(groups = "b")
  public void pay() {}
}
