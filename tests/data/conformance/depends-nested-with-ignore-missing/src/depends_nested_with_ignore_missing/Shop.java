package depends_nested_with_ignore_missing;

import org.testng.annotations.*;

public class Shop {
  public static class Cart {
    @Test
    public void open() {}

    @Test(dependsOnMethods = "open", ignoreMissingDependencies = true)
    public void add() {}
  }
}
