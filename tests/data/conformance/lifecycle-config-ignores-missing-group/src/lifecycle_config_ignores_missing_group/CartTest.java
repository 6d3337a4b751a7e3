package lifecycle_config_ignores_missing_group;

import org.testng.annotations.*;

public class CartTest {
  @BeforeMethod(dependsOnGroups = "none")
  public void open() {}
  @Test
  public void add() {}
}
