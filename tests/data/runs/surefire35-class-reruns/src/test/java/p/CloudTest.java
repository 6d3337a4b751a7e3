package p;

import org.junit.jupiter.api.*;

class CloudTest {
  @BeforeAll static void signIn() { Assumptions.assumeTrue(false, "no account"); }
  @Test void uploads() {}
}
