#include "lang/java/source_text.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace afv::java {
namespace {

TEST(SourceText, GivesTheSameSpansInAnyOrder) {
  // The length is odd, so that each letter and line end comes to lie across the places that are remembered.
  const std::string piece = "\r\né😀 x\r\\u0061\n\tx ";
  ASSERT_EQ(piece.size() % 2, 1);
  std::string written;
  for (int count = 0; count < 1100; ++count) written += piece;
  SourceText source(written);
  const std::string_view text = source.text();
  std::vector<std::pair<size_t, Span>> forwards;
  for (size_t at = text.find('x'); at < text.size(); at = text.find('x', at + 1))
    forwards.emplace_back(at, source.span(at, at + 1));
  EXPECT_EQ(forwards.front().second, (Span{2, 5, 2, 6}));
  EXPECT_EQ(forwards.back().second, (Span{3301, 2, 3301, 3}));
  for (size_t step = 0; step < forwards.size(); ++step) {
    const auto& [at, span] = forwards[step * 1009 % forwards.size()];
    ASSERT_EQ(source.span(at, at + 1), span) << at;
    ASSERT_EQ(source.offsetOfStart(span), at);
  }
}

}  // namespace
}  // namespace afv::java
