package error_config_override_left_out;

import org.testng.annotations.*;

public class CartTest extends BaseTest {
  @Override
  @BeforeTest
  public void connect() {}

  @BeforeTest(dependsOnMethods = "connect")
  public void seed() {}
}
