// The order itself is compared with the real JUnit in tests/reports.

#include <gmock/gmock.h>

#include "frameworks/junit/row_names.hpp"
#include "graph/selector.hpp"
#include "helpers/sample_project.hpp"

namespace afv::junit {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Analysis analyseJUnit(std::string_view source, std::string_view package = "org.junit.jupiter.api") {
  const std::string imports = "import " + std::string(package) + ".*; import org.junit.jupiter.params.*;\n";
  return test::SampleProject("//- T.java\n" + imports + std::string(source)).analyse({.detail = Detail::OrderReasons});
}

std::vector<std::string> runningOrder(const Analysis& analysis) {
  std::vector<std::string> ids;
  for (const NodeIndex node : analysis.scopes.at(0).order) ids.push_back(analysis.scopes[0].nodes[node].id.text());
  return ids;
}

std::vector<std::string> sequenceEdges(const Analysis& analysis) {
  const Scope& scope = analysis.scopes.at(0);
  std::vector<std::string> edges;
  for (const Edge& edge : scope.edges) {
    EXPECT_EQ(edge.kind, Edge::Kind::Sequence);
    edges.push_back(std::string(scope.nodes[edge.from].name()).append(">").append(scope.nodes[edge.to].name()));
  }
  return edges;
}

TEST(JUnit, OrderIsASequenceThatPassesOverDisabledTests) {
  const Analysis analysis = analyseJUnit(R"(@TestMethodOrder(MethodOrderer.OrderAnnotation.class) class T {
    static final int LAST = 30;
    @Test @Order(LAST) void a() {} @Test @Order(20) @Disabled void b() {} @Test @Order(10) void c() {} @Test void d() {}
  })");
  EXPECT_THAT(runningOrder(analysis), ElementsAre("T::c", "T::a", "T::d"));
  EXPECT_THAT(sequenceEdges(analysis), ElementsAre("c>a"));
  EXPECT_EQ(analysis.scopes[0].orderReasons.at(1).text, "after c, by @Order");
  EXPECT_THAT(test::doubtsOf(analysis.scopes[0]), IsEmpty());
}

TEST(JUnit, OrderAloneFixesNothing) {
  const Analysis analysis = analyseJUnit("class T { @Test @Order(2) void a() {} @Test @Order(1) void b() {} }");
  EXPECT_THAT(sequenceEdges(analysis), IsEmpty());
  EXPECT_THAT(test::doubtsOf(analysis.scopes[0]), ElementsAre(HasSubstr("@TestMethodOrder")));
}

TEST(JUnit, ADoubtStaysWithItsClassAndThoseNestedInIt) {
  const Analysis analysis = analyseJUnit(R"(
    @TestMethodOrder(MethodOrderer.MethodName.class) class T { @Test void a() {} @Test void b() {} }
    @TestMethodOrder(MethodOrderer.Random.class) class U {
      @Test void x() {} @Test void y() {} @Nested class In { @Test void z() {} } })");
  const auto doubtsOf = [&](const std::string& selector) {
    return test::doubtsOf(graph::narrow(analysis, graph::select(analysis.scopes, std::vector{selector})).scopes.at(0));
  };
  EXPECT_THAT(doubtsOf("T"), IsEmpty());
  EXPECT_THAT(doubtsOf("z"), ElementsAre(HasSubstr("U is ordered by Random")));
}

TEST(JUnit, AnOrdererIsInheritedAndARandomOneIsADoubt) {
  const Analysis analysis = analyseJUnit(R"(@TestMethodOrder(MethodOrderer.DisplayName.class) abstract class Base {}
    class T extends Base { @Test @DisplayName("z") void a() {} @Test void b() {} }
    @TestMethodOrder(MethodOrderer.Random.class) class U { @Test void x() {} @Test void y() {} })");
  EXPECT_THAT(sequenceEdges(analysis), ElementsAre("b>a"));
  EXPECT_THAT(test::doubtsOf(analysis.scopes[0]), ElementsAre(HasSubstr("U is ordered by Random")));
}

TEST(JUnit, FixMethodOrderIsASequence) {
  const Analysis analysis = analyseJUnit(R"(import static org.junit.runners.MethodSorters.*;
    @FixMethodOrder(NAME_ASCENDING) public class T { @Test public void b() {} @Test public void aa() {} })",
                                         "org.junit");
  EXPECT_THAT(sequenceEdges(analysis), ElementsAre("aa>b"));
}

TEST(JUnit, NestedClassesTakeOverTagsAndDisabling) {
  const Analysis analysis = analyseJUnit(R"(@Tag("db") class T {
    @Nested class On { @Test @Tag("slow") @DisplayName("It works") void a() {} }
    @Nested @Disabled class Off { @Nested class Deep { @Test void b() {} } }
    class NotNested { @Test void c() {} }
  })");
  EXPECT_THAT(runningOrder(analysis), ElementsAre("T$On::a"));
  EXPECT_THAT(test::nodeOf(analysis, "T$On::a").groups, ElementsAre("db", "slow"));
  EXPECT_EQ(test::nodeOf(analysis, "T$On::a").description, "It works");
  EXPECT_FALSE(test::nodeOf(analysis, "T$Off$Deep::b").runs());
  EXPECT_THAT(test::doubtsOf(analysis.scopes[0]), Contains(HasSubstr("@Nested classes of T")));
}

TEST(JUnit, ComposedAnnotationsCountAtAnyDepthAndRingsEnd) {
  const Analysis analysis = analyseJUnit(R"(@Test @Outer @interface Inner {} @Inner @Tag("x") @interface Outer {}
    class T { @Outer void a() {} @Nested class Again extends T {} })");
  EXPECT_THAT(runningOrder(analysis), UnorderedElementsAre("T::a", "T$Again::a"));
  EXPECT_THAT(test::nodeOf(analysis, "T::a").groups, ElementsAre("x"));
}

TEST(JUnit, NestingThroughInheritanceStopsAtTheLimit) {
  std::string source = "class Top { @Test void a() {} @Nested class N extends C0 {} }";
  for (int level = 0; level < 300; ++level)
    source += "abstract class C" + std::to_string(level) + " { @Nested class N extends C" + std::to_string(level + 1) +
              " {} }";
  EXPECT_THAT(test::doubtsOf(analyseJUnit(source).scopes.at(0)), Contains(HasSubstr("limit of 200")));
}

TEST(JUnit, RowPatternsFillInWhatTheSourceTells) {
  const Analysis analysis = analyseJUnit(R"java(class T {
    @ParameterizedTest void plain(int a) {}
    @ParameterizedTest(name = "{displayName}: it''s {0} ({index})") void named(String[] a) {}
    @RepeatedTest(3) void again() {}
  })java");
  const auto matches = [&](std::string_view id, std::string_view row) {
    return RowPattern::of(*test::nodeOf(analysis, id).method).value().matches(row);
  };
  EXPECT_TRUE(matches("T::plain", "[12] a, b"));
  EXPECT_FALSE(matches("T::plain", "[x] a"));
  EXPECT_TRUE(matches("T::named", "named(String[]): it's a (b) (7)"));
  EXPECT_FALSE(matches("T::named", "named(String[]): it's a (b)"));
  EXPECT_TRUE(matches("T::again", "repetition 2 of 3"));
  EXPECT_FALSE(matches("T::again", "repetition 2 of 4"));
}

}  // namespace
}  // namespace afv::junit
