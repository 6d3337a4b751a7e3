package warning_traps_still_run;

import org.testng.annotations.*;

@Test(enabled = false)
public class PayTest {
  @Test
  public void pay() {}
  public void refund() {}
}
