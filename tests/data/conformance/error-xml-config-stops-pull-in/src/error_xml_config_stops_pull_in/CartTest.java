package error_xml_config_stops_pull_in;

import org.testng.annotations.*;

public class CartTest {
  @BeforeClass
  public void open() {}

  @Test
  public void add() {}

  @Test(groups = "smoke", dependsOnMethods = "add")
  public void pay() {}
}
