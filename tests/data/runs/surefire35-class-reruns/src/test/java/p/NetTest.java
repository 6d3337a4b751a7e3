package p;

import org.junit.jupiter.api.*;

class NetTest {
  static int calls;

  @BeforeAll static void connect() { if (calls++ == 0) throw new IllegalStateException("not up yet"); }
  @Test void sends() {}
}
