package error_config_override_left_out;

import org.testng.annotations.*;

public class BaseTest {
  @BeforeTest
  public void connect() {}

  @Test
  public void ping() {}
}
