package error_class_level_disabled_is_checked;

import org.testng.annotations.*;

@Test(enabled = false, dependsOnMethods = "gone")
public class OldTest {
  public void seed() {}
}
