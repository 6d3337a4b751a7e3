// The expected values are those of JUnit 5.14.0 and 6.0.0.

#include <gmock/gmock.h>

#include "frameworks/junit/junit.hpp"
#include "helpers/sample_project.hpp"

namespace afv::junit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Analysis analyseJupiter(std::string_view source) {
  return test::SampleProject("//- T.java\nimport org.junit.jupiter.api.*;\n" + std::string(source)).analyse();
}

/// The names of the tests of a nested class in running order, and the doubts.
std::pair<std::string, std::vector<std::string>> nestedOrderIn(std::string_view version, std::string_view own = {}) {
  const Analysis analysis =
      analyseJupiter("@TestMethodOrder(MethodOrderer.OrderAnnotation.class) class T { @Nested class In { @Nested " +
                     std::string(own) + " class Deep { @Test @Order(2) void a() {} @Test @Order(1) void b() {} } } }");
  const ClassDecl* top = analysis.scopes.at(0).nodes.at(0).runningClass->outer->outer;
  const Scope scope = analyseModule({}, {&top, 1}, Detail::Flows, version).value_or(Scope());
  std::string names;
  for (const NodeIndex node : scope.order) names += scope.nodes[node].name();
  return {names, test::doubtsOf(scope)};
}

TEST(JUnitVersions, OnlyJUnit6PassesTheOrdererToNestedClasses) {
  using testing::Pair;
  EXPECT_THAT(nestedOrderIn("6.0.0"), Pair("ba", IsEmpty()));
  EXPECT_THAT(nestedOrderIn("5.14.0"), Pair("ab", ElementsAre(HasSubstr("default order"))));
  EXPECT_THAT(nestedOrderIn(""), Pair("ba", ElementsAre(HasSubstr("version of JUnit is unknown"))));
  EXPECT_THAT(nestedOrderIn("", "@TestMethodOrder(MethodOrderer.MethodName.class)"), Pair("ab", IsEmpty()));
  EXPECT_THAT(nestedOrderIn("6.0.0", "@TestMethodOrder(MethodOrderer.Default.class)"),
              Pair("ab", ElementsAre(HasSubstr("default order"))));
}

TEST(JUnitVersions, TagsCount) {
  const Analysis analysis = analyseJupiter(R"(@Tags(@Tag("c")) class T { static final String Y = "y";
    @Test @Tags({@Tag("x"), @org.junit.jupiter.api.Tag(value = Y)}) void t() {} })");
  EXPECT_THAT(test::nodeOf(analysis, "T::t").groups, ElementsAre("c", "x", "y"));
}

}  // namespace
}  // namespace afv::junit
