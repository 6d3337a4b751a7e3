package xml_includes_itself;

import org.testng.annotations.*;

public class CartTest {
  @Test
  public void add() {}
}
