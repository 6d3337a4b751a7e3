package shop;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** What every visit to the shop starts with. */
public abstract class StorefrontBase {
    protected Shop shop;

    @BeforeClass(alwaysRun = true)
    public void startShop() {
        shop = new Shop();
    }

    @AfterClass(alwaysRun = true)
    public void stopShop() {
        shop = null;
    }

    @Test(description = "The storefront opens", groups = "smoke")
    public void openStorefront() {
        assertEquals(shop.title(), "Paper & Ink");
    }
}
