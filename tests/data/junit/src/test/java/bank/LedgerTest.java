package bank;

import org.junit.jupiter.api.*;

@DisplayName("The ledger")
class LedgerTest {
    @BeforeAll static void mount() { throw new IllegalStateException("no volume"); }
    @Test void balances() {}
}
