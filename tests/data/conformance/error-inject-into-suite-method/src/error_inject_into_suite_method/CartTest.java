package error_inject_into_suite_method;

import org.testng.annotations.*;

public class CartTest {
  @BeforeSuite
  public void start(org.testng.ITestContext context) {}

  @Test
  public void add() {}
}
