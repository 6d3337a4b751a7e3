package p;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

@DisplayName("A cart")
class CartTest {
  @Test @DisplayName("is empty (at first)") void empty() {}
  @Test void plain() {}
  @ParameterizedTest @DisplayName("takes items") @ValueSource(ints = {1, 2}) void takes(int count) {}
  @ParameterizedTest(name = "drops {0}") @ValueSource(ints = {1, 2}) void drops(int count) {}
  @ParameterizedTest @ValueSource(ints = {1, 2, 3}) void weighs(int grams) {}
  @RepeatedTest(2) @DisplayName("can be shaken") void shakes() {}
  @TestFactory @DisplayName("has totals") DynamicTest[] totals() {
    return new DynamicTest[] {DynamicTest.dynamicTest("net", () -> {}), DynamicTest.dynamicTest("gross", () -> {})};
  }

  @Nested @DisplayName("when full") class Full {
    @Test @DisplayName("refuses more") void refuses() {}

    @Nested class Wet {
      @Test void leaks() {}
    }
  }
}
