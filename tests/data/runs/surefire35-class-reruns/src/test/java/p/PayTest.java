package p;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;

@ParameterizedClass
@ValueSource(strings = {"visa", "open-sesame"})
class PayTest {
  @Parameter String card;

  @Test void pays() { Assertions.assertTrue(card.equals("visa"), "declined"); }
  @ParameterizedTest @ValueSource(ints = {1, 2}) void refunds(int cents) {}

  @Nested class Abroad {
    @Test void converts() {}
  }
}
