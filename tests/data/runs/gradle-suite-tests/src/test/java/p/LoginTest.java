package p;

import org.testng.annotations.*;

public class LoginTest {
  @Test @Parameters("browser") public void open(String browser) {
    if (browser.equals("safari")) throw new IllegalStateException("no driver");
  }
  @Test(dependsOnMethods = "open") public void signIn() {}
  @AfterClass @Parameters("browser") public void quit(String browser) {
    if (browser.equals("chrome")) throw new IllegalStateException("window still open");
  }
}
