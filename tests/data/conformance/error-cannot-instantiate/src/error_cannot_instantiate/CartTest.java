package error_cannot_instantiate;

import org.testng.annotations.*;

public class CartTest {
  public CartTest(int size) {}

  @Test
  public void add() {}
}
