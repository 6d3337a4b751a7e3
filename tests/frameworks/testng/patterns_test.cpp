// Patterns in `dependsOnMethods`, of which there are enough for the matcher to use its index of names.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "frameworks/testng/fixtures.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {
namespace {

TEST(TestngPatterns, OnlyTextThatEveryMatchHoldsIsRequired) {
  EXPECT_THAT(requiredTextsOf(".*C12Test.load.*"), ElementsAre("C12Test", "load"));
  EXPECT_THAT(requiredTextsOf(R"(loads?\.a+b*\d+x)"), ElementsAre("load", "a", "x"));
  for (const char* pattern : {"load|save", "(load)?x", "[ab]c", "ab{0,1}", R"(\x41)", R"(\Qa\E)", "a*", "a\\"})
    EXPECT_THAT(requiredTextsOf(pattern), IsEmpty()) << pattern;
}

TEST(TestngPatterns, EachOfManyPatternsFindsJustItsTests) {
  constexpr int count = 40;
  std::string files;
  std::vector<std::string> expected;
  for (int index = 0; index < count; ++index) {
    files += fmt::format(R"(class Data{0}Test {{ @Test void load{0}a() {{}} @Test void reload{0}b() {{}} }}
                            class Use{0}Test {{ @Test(dependsOnMethods = "x?r?e?load{0}[ab]") void a() {{}}
                                                @Test(dependsOnMethods = ".*oad{0}bc?") void b() {{}} }})",
                         index);
    expected.push_back(fmt::format("Data{0}Test::load{0}a Use{0}Test::a", index));
    expected.push_back(fmt::format("Data{0}Test::reload{0}b Use{0}Test::a", index));
    expected.push_back(fmt::format("Data{0}Test::reload{0}b Use{0}Test::b", index));
  }
  const Analysis analysis = sourcesOf(files);
  const Scope& scope = analysis.scopes.at(0);
  std::vector<std::string> edges;
  edges.reserve(scope.edges.size());
  for (const Edge& edge : scope.edges)
    edges.push_back(scope.nodes[edge.from].id.text() + ' ' + scope.nodes[edge.to].id.text());
  EXPECT_THAT(edges, testing::UnorderedElementsAreArray(expected));
}

}  // namespace
}  // namespace afv::testng
