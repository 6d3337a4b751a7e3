package xml_last_classes_element_wins;

import org.testng.annotations.*;

public class PayTest {
  @Test
  public void pay() {}
}
