package lifecycle_ignore_on_config;

import org.testng.annotations.*;

public class CartTest {
  @Ignore
  @BeforeMethod
  public void open() {}
  @Test
  public void add() {}
}
