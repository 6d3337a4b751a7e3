import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.testng.ITestNGListener;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;

/** Runs each suite file that standard input names, and prints whether it fails, passes, or is empty. */
public final class Verdicts {
  private Verdicts() {}

  public static void main(String[] arguments) throws Exception {
    PrintStream answers = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    System.setErr(System.out);
    BufferedReader paths = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String path = paths.readLine(); path != null; path = paths.readLine()) {
      answers.println(verdictOn(path));
    }
  }

  private static String verdictOn(String path) {
    TestNG testng = new TestNG(false);
    TestListenerAdapter calls = new TestListenerAdapter();
    testng.setVerbose(0);
    testng.setTestSuites(List.of(path));
    testng.addListener((ITestNGListener) calls);
    try {
      testng.run();
    } catch (RuntimeException refusal) {
      return "fails";
    }
    if (calls.getConfigurationFailures().size() + calls.getFailedTests().size() + calls.getSkippedTests().size() > 0) {
      return "fails";
    }
    return calls.getPassedTests().isEmpty() ? "empty" : "passes";
  }
}
