package listener_reorders;

import org.testng.annotations.*;

@Listeners(Reverse.class)
public class CartTest {
  @Test
  public void b() {}
  @Test
  public void a() {}
}
