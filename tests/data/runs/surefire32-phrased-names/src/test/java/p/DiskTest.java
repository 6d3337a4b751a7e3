package p;

import org.junit.jupiter.api.*;

class DiskTest {
  @Test void writes() {}
  @AfterAll static void unmount() { throw new IllegalStateException("still busy"); }
}
