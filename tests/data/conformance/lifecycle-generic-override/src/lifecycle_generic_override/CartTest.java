package lifecycle_generic_override;

import org.testng.annotations.*;

public class CartTest extends Base<org.testng.TestRunner> {
  public void open(org.testng.TestRunner x) {}
  @Test
  public void add() {}
}
