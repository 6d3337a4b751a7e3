package shop;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertNull;
import static org.testng.Assert.assertTrue;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Optional;
import org.testng.annotations.Parameters;
import org.testng.annotations.Test;

/** One customer's way from the storefront to a parcel at the door. */
public class CheckoutTest extends StorefrontBase {
    @Override
    @Test(description = "The storefront opens with an empty cart", groups = "smoke")
    public void openStorefront() {
        super.openStorefront();
        assertEquals(shop.itemCount(), 0);
    }

    @Parameters("customer")
    @Test(description = "A returning customer signs in", dependsOnMethods = "openStorefront", groups = "smoke")
    public void signIn(@Optional("buyer@example.com") String customer) {
        shop.signIn(customer);
        assertEquals(shop.customer(), customer);
    }

    @DataProvider
    public Object[][] products() {
        return new Object[][] {{"notebook", 3}, {"fountain pen", 1}, {"ink", 2}};
    }

    @Test(description = "Each product goes into the cart", dependsOnMethods = "signIn", dataProvider = "products")
    public void addToCart(String product, int quantity) {
        assertEquals(shop.add(product, quantity), quantity);
    }

    @Test(description = "A welcome coupon takes off 10%", dependsOnMethods = "addToCart")
    public void applyCoupon() {
        assertEquals(shop.applyCoupon("WELCOME10"), 10);
    }

    @Test(description = "Express shipping is quoted", dependsOnMethods = "addToCart")
    public void chooseShipping() {
        assertEquals(shop.chooseShipping("express"), 990);
    }

    @Test(description = "The warehouse holds the goods",
          dependsOnMethods = {"applyCoupon", "chooseShipping"},
          retryAnalyzer = RetryOnce.class)
    public void reserveStock() {
        shop.reserveStock();
        assertEquals(shop.orderStatus(), "reserved");
    }

    @Parameters("card")
    @Test(description = "The card is charged", dependsOnMethods = "reserveStock", groups = "payment")
    public void pay(@Optional("4000 0000 0000 0002") String card) {
        shop.pay(card);
        assertEquals(shop.orderStatus(), "paid");
    }

    @Test(description = "The receipt shows the total", dependsOnMethods = "pay")
    public void sendReceipt() {
        assertTrue(shop.receipt().contains("6255 cents"));
    }

    @Test(description = "The parcel leaves the warehouse", dependsOnMethods = "pay")
    public void shipOrder() {
        shop.advanceOrder("shipped");
        assertEquals(shop.orderStatus(), "shipped");
    }

    @Test(description = "The customer signs out, whatever happened",
          dependsOnMethods = {"sendReceipt", "shipOrder"},
          alwaysRun = true)
    public void signOut() {
        shop.signOut();
        assertNull(shop.customer());
    }
}
