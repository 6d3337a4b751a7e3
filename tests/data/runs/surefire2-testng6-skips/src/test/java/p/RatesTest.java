package p;

import org.testng.annotations.*;

public class RatesTest {
  @DataProvider public Object[][] rates() { throw new IllegalStateException("no rates"); }
  @Test(dataProvider = "rates") public void converts(int rate) {}
  @Test public void rounds() {}
}
