package listener_on_interface;

public class Reverse implements org.testng.IMethodInterceptor {
  public java.util.List<org.testng.IMethodInstance> intercept(
      java.util.List<org.testng.IMethodInstance> all, org.testng.ITestContext context) {
    java.util.Collections.reverse(all);
    return all;
  }
}
