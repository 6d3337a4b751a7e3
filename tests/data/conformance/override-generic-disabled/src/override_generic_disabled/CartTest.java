package override_generic_disabled;

import org.testng.annotations.*;

public class CartTest extends Base<String> {
  @Test
  public void b() {}
  @Test(enabled = false)
  public void t(String x) {}
}
