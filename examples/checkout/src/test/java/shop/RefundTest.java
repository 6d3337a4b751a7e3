package shop;

import static org.testng.Assert.assertEquals;

import org.testng.annotations.Test;

/** The back office, which has nothing to refund until payments work. */
public class RefundTest {
    private final Shop backOffice = new Shop();

    @Test(description = "The customer asks for a refund", dependsOnGroups = "payment")
    public void requestRefund() {
        backOffice.advanceOrder("refund requested");
        assertEquals(backOffice.orderStatus(), "refund requested");
    }

    @Test(description = "Support approves it", dependsOnMethods = "requestRefund")
    public void approveRefund() {
        backOffice.advanceOrder("refunded");
        assertEquals(backOffice.orderStatus(), "refunded");
    }
}
