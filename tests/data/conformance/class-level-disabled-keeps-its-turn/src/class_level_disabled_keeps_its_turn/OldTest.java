package class_level_disabled_keeps_its_turn;

import org.testng.annotations.*;

@Test(enabled = false)
public class OldTest {
  public void seed() {}
}
