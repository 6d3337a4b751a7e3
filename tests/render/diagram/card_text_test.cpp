#include "render/diagram/card_text.hpp"

#include <gmock/gmock.h>

namespace afv::render {
namespace {

using testing::ElementsAre;

TEST(WrapWords, BreaksBetweenTheWordsOfAName) {
  EXPECT_THAT(wrapWords("testCreateURLFor_user", 12, 3), ElementsAre("testCreate", "URLFor_user"));
}

TEST(WrapWords, BreaksALongWordBetweenLetters) {
  EXPECT_THAT(wrapWords("größer", 3, 3), ElementsAre("grö", "ßer"));
  EXPECT_THAT(wrapWords("注文する", 4, 3), ElementsAre("注文", "する"));
}

TEST(WrapWords, EndsInAnEllipsisWhenLinesRunOut) {
  EXPECT_THAT(wrapWords("one two three four", 8, 2), ElementsAre("one two ", "three …"));
}

}  // namespace
}  // namespace afv::render
