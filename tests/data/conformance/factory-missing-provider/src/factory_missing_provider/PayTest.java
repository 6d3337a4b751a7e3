package factory_missing_provider;

import org.testng.annotations.*;

public class PayTest {
  @Factory(dataProvider = "none")
  public PayTest(int n) {}
  @Test
  public void pay() {}
}
