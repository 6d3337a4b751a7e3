package lifecycle_first_and_last_time_only;

import org.testng.annotations.*;

public class CartTest {
  @BeforeMethod(firstTimeOnly = true)
  public void open() {}

  @AfterMethod(lastTimeOnly = true)
  public void close() {}

  @Test(invocationCount = 2)
  public void add() {}
}
