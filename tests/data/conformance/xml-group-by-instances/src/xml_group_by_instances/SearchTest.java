package xml_group_by_instances;

import org.testng.annotations.*;

public class SearchTest {
  @Test
  public void find() {}
}
