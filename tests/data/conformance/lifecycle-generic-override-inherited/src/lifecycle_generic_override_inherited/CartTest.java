package lifecycle_generic_override_inherited;

import org.testng.annotations.*;

public class CartTest extends Middle {
  @Test
  public void add() {}
}
