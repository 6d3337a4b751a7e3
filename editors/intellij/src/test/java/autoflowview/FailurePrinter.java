package autoflowview;

import java.util.Arrays;
import org.testng.IConfigurationListener;
import org.testng.ITestListener;
import org.testng.ITestResult;

/** TestNG's console names either no test or every one. */
public final class FailurePrinter implements ITestListener, IConfigurationListener {
  @Override
  public void onTestFailure(ITestResult result) {
    System.out.println("FAILED " + result.getName() + Arrays.toString(result.getParameters()) + ": "
        + result.getThrowable());
    Arrays.stream(result.getThrowable().getStackTrace())
        .filter(frame -> frame.getClassName().startsWith("autoflowview"))
        .forEach(frame -> System.out.println("  at " + frame));
  }

  @Override
  public void onConfigurationFailure(ITestResult result) {
    onTestFailure(result);
  }
}
