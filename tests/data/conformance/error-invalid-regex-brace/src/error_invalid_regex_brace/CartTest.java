package error_invalid_regex_brace;

import org.testng.annotations.*;

public class CartTest {
  @Test
  public void add() {}

  @Test(dependsOnMethods = "{add}")
  public void pay() {}
}
