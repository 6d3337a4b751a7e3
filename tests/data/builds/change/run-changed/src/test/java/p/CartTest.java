package p;

import org.testng.*;
import org.testng.annotations.*;

public class CartTest {
  @Test(groups = "cart") public void open() { System.out.println("CALL CartTest::open"); }
  @Test(dependsOnMethods = "open") public void pay() { System.out.println("CALL CartTest::pay"); }
}
