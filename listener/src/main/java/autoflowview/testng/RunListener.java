package autoflowview.testng;

import autoflowview.EventFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicInteger;
import org.testng.IConfigurationListener;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.ISuite;
import org.testng.ISuiteListener;
import org.testng.ITestContext;
import org.testng.ITestListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.SkipException;
import org.testng.xml.XmlTest;

/** TestNG finds this listener as a service. It has each suite narrowed, and tells the core of each call. */
public final class RunListener
    implements ISuiteListener, ITestListener, IConfigurationListener, IInvokedMethodListener {
  private static final AtomicInteger RUNNING_SUITES = new AtomicInteger();
  private static final Selection SELECTION = new Selection();
  private static final EventFile EVENTS = new EventFile(SELECTION.eventFile);

  /** The JUnit Platform finds tests with a dry run, and a test may start a TestNG of its own. Both are left alone. */
  private final boolean isActive = !Boolean.getBoolean("testng.mode.dryrun") && RUNNING_SUITES.get() == 0;

  @Override
  public void onStart(ISuite suite) {
    if (!isActive) return;
    RUNNING_SUITES.incrementAndGet();
    EVENTS.add("suiteStarted", SELECTION.jobNumber);
    Narrowing.applyTo(suite, SELECTION);
  }

  @Override
  public void onFinish(ISuite suite) {
    if (!isActive) return;
    RUNNING_SUITES.decrementAndGet();
    EVENTS.add("suiteEnded", SELECTION.jobNumber);
  }

  @Override
  public void beforeInvocation(IInvokedMethod method, ITestResult result) {
    if (result.getStatus() != ITestResult.SKIP) report("started", result);
  }

  @Override
  public void onTestSuccess(ITestResult result) {
    report("passed", result);
  }

  @Override
  public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
    report("passed", result);
  }

  @Override
  public void onTestFailure(ITestResult result) {
    report("failed", result);
  }

  @Override
  public void onTestSkipped(ITestResult result) {
    report(wasRetried(result) ? "retried" : "skipped", result);
  }

  @Override
  public void onConfigurationSuccess(ITestResult result) {
    report("passed", result);
  }

  @Override
  public void onConfigurationFailure(ITestResult result) {
    report("failed", result);
  }

  @Override
  public void onConfigurationSkip(ITestResult result) {
    report("skipped", result);
  }

  @Override
  public void onStart(ITestContext context) {}

  @Override
  public void onFinish(ITestContext context) {}

  @Override
  public void onTestStart(ITestResult result) {}

  @Override
  public void afterInvocation(IInvokedMethod method, ITestResult result) {}

  /** TestNG reports a failed attempt as skipped. Only from 7.0 on does it say which skips those are. */
  private static boolean wasRetried(ITestResult result) {
    if (Internals.hasMethod(result, "wasRetried")) return (Boolean) Internals.call(result, "wasRetried");
    Throwable problem = result.getThrowable();
    if (result.getMethod().getRetryAnalyzer() == null || problem == null || problem instanceof SkipException) {
      return false;
    }
    for (StackTraceElement frame : problem.getStackTrace()) {
      if (frame.getMethodName().equals(result.getMethod().getMethodName())) return true;
    }
    return false;
  }

  private static String roleOf(ITestNGMethod method) {
    if (method.isTest()) return "test";
    return method.isBeforeMethodConfiguration() || method.isAfterMethodConfiguration() ? "aroundTest" : "config";
  }

  /** Arguments are never reported, as they may be passwords. */
  private void report(String kind, ITestResult result) {
    if (!isActive) return;
    ITestNGMethod method = result.getMethod();
    XmlTest test = method.getTestClass().getXmlTest();
    Throwable problem = kind.equals("started") || kind.equals("passed") ? null : result.getThrowable();
    StringWriter trace = new StringWriter();
    if (problem != null) problem.printStackTrace(new PrintWriter(trace));
    EVENTS.add(kind, SELECTION.jobNumber, Selection.suiteFileOf(test), test.getSuite().getName(), test.getName(),
        Selection.idOf(method), roleOf(method), Math.max(0, result.getEndMillis() - result.getStartMillis()),
        problem == null ? null : problem.getClass().getName(), problem == null ? null : problem.getMessage(), trace);
  }
}
