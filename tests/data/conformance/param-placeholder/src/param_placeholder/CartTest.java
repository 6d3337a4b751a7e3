package param_placeholder;

import org.testng.annotations.*;

public class CartTest {
  @Parameters("a")
  @Test
  public void add(String a) {}
}
