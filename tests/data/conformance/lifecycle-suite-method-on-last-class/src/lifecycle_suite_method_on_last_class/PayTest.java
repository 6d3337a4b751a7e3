package lifecycle_suite_method_on_last_class;

import org.testng.annotations.*;

public class PayTest extends Base {
  @Test
  public void pay() {}
}
