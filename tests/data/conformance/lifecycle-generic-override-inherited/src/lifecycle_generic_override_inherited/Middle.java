package lifecycle_generic_override_inherited;

public abstract class Middle extends Base<org.testng.TestRunner> {
  public void open(org.testng.TestRunner x) {}
}
