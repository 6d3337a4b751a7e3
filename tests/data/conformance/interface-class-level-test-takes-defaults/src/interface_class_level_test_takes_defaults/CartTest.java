package interface_class_level_test_takes_defaults;

import org.testng.annotations.*;

@Test
public class CartTest implements Steps {
  public void add() {}
}
