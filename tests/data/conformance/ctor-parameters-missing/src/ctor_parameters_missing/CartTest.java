package ctor_parameters_missing;

import org.testng.annotations.*;

public class CartTest {
  @Parameters("n")
  public CartTest(int n) {}
  @Test
  public void add() {}
}
