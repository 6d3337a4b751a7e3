package xml_disabled_test_missing_class;

import org.testng.annotations.*;

public class CartTest {
  @Test
  public void add() {}
}
