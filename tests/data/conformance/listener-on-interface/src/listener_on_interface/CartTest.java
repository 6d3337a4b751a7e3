package listener_on_interface;

import org.testng.annotations.*;

public class CartTest implements Reversed {
  @Test
  public void b() {}
  @Test
  public void a() {}
}
