package p;

import org.testng.annotations.Test;

public class CartTest {
    @Test public void pay() {}
}
