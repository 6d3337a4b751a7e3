package shop;

import org.testng.IRetryAnalyzer;
import org.testng.ITestResult;

/** Gives a failed test one more attempt. */
public class RetryOnce implements IRetryAnalyzer {
    private boolean hasRetried;

    @Override
    public boolean retry(ITestResult result) {
        boolean mayRetry = !hasRetried;
        hasRetried = true;
        return mayRetry;
    }
}
