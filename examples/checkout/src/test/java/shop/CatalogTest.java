package shop;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Browsing, without an account. */
public class CatalogTest extends StorefrontBase {
    @DataProvider
    public Object[][] queries() {
        return new Object[][] {{"ink", 1}, {"pen", 1}, {"note", 1}, {"Notebook", 1}, {"stapler", 0}};
    }

    @Test(description = "Search finds products by name", dependsOnMethods = "openStorefront", dataProvider = "queries")
    public void search(String query, int hits) {
        assertEquals(shop.search(query), hits, "Hits for \"" + query + "\":");
    }

    @Test(description = "A product page shows its price", dependsOnMethods = "openStorefront", groups = "smoke")
    public void showProduct() {
        assertEquals(shop.priceOf("ink"), 800);
    }
}
