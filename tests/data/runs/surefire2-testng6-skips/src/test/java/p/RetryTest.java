package p;

import org.testng.*;
import org.testng.annotations.*;

public class RetryTest {
  public static class Twice implements IRetryAnalyzer {
    int left = 2;
    public boolean retry(ITestResult result) { return left-- > 0; }
  }

  int calls;
  int pings;

  @Test(retryAnalyzer = Twice.class) public void settles() { Assert.assertTrue(++calls > 2, "not yet"); }
  @Test(retryAnalyzer = Twice.class) public void breaks() { Assert.fail("never"); }
  @Test(invocationCount = 5, successPercentage = 60) public void pings() { Assert.assertTrue(++pings > 2, "lost"); }
  @Test public void later() { throw new SkipException("not today"); }
  @Test(dependsOnMethods = "later") public void afterwards() {}
}
