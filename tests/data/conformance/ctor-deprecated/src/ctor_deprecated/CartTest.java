package ctor_deprecated;

import org.testng.annotations.*;

public class CartTest {
  @Deprecated
  public CartTest(int n) {}
  @Test
  public void add() {}
}
