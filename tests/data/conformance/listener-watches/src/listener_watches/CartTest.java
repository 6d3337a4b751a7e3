package listener_watches;

import org.testng.annotations.*;

@Listeners(Log.class)
public class CartTest {
  @Test
  public void b() {}
  @Test
  public void a() {}
}
