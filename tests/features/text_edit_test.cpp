#include "features/editor/text_edit.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <string>

namespace afv::features {
namespace {

TEST(TextEdit, CountsUtf16UnitsAndEveryKindOfLineEnd) {
  std::string text = "a\r\nb\r😀é!\nd";
  applyEdit(text, {Span{3, 3, 3, 4}, "e"});
  EXPECT_EQ(text, "a\r\nb\r😀e!\nd");
  applyEdit(text, {Span{1, 99, 2, 1}, ""});
  applyEdit(text, {Span{99, 1, 99, 1}, "."});
  EXPECT_EQ(text, "ab\r😀e!\nd.");
}

TEST(TextEdit, MovesTheSpansBelowIt) {
  const TextEdit edit{Span{3, 1, 5, 2}, "one\r\ntwo"};
  EXPECT_EQ(spanAfterEdit({2, 1, 2, 9}, edit), (Span{2, 1, 2, 9}));
  EXPECT_EQ(spanAfterEdit({5, 7, 5, 9}, edit), std::nullopt);
  EXPECT_EQ(spanAfterEdit({6, 7, 7, 9}, edit), (Span{5, 7, 6, 9}));
}

}  // namespace
}  // namespace afv::features
