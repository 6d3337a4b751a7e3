#include <fmt/format.h>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/fixtures.hpp"
#include "frameworks/testng/order/replay.hpp"
#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/testng.hpp"
#include "support/error.hpp"

namespace afv::testng {
namespace {

std::vector<std::string> reasonsOf(const Analysis& analysis) {
  const Scope& scope = analysis.scopes.at(0);
  std::vector<std::string> lines;
  lines.reserve(scope.order.size());
  for (size_t i = 0; i < scope.order.size(); ++i)
    lines.push_back(fmt::format("{} {}", scope.nodes[scope.order[i]].name(), scope.orderReasons.at(i).text));
  return lines;
}

TEST(TestngOrder, SaysWhyEachStepStandsThere) {
  EXPECT_THAT(
      reasonsOf(sourcesOf(R"(class A { @Test void a() {} @Test void b() {} @Test(dependsOnMethods = "b") void c() {}
@Test(priority = 1) void d() {} } class B { @Test void e() {} })")),
      ElementsAre(testing::StartsWith("a first"), "b after a, by name", "c after b, which it depends on",
                  "d after c, by priority (0 before 1)", "e after all of A, the class before it"));
  EXPECT_THAT(
      reasonsOf(sourcesOf(
          R"(class A { @Test(dependsOnGroups = "db") void a() {} } class B { @Test(groups = "db") void b() {} })")),
      Contains("a after group db, which it depends on and which ends with B.b"));
  EXPECT_THAT(
      reasonsOf(suiteOf(
          "class A { @Test void a() {} @Test void b() {} }",
          "<classes><class name='A'><methods><include name='b'/><include name='a'/></methods></class></classes>")),
      Contains("a after b, by the order of the <include> elements"));
}

TEST(TestngOrder, OnlyAListenerThatCanReorderMakesItUncertain) {
  const auto doubtsWith = [](std::string_view listener) {
    return test::doubtsOf(sourcesOf(fmt::format(R"(@Listeners({}.class) class A {{ @Test void a() {{}} }}
class Logger extends org.testng.TestListenerAdapter {{}}
class Shuffle implements org.testng.IMethodInterceptor {{}} class Fancy extends Shuffle {{}}
class Retry implements org.testng.IAnnotationTransformer {{}})",
                                                listener))
                              .scopes.at(0));
  };
  EXPECT_THAT(doubtsWith("Logger"), IsEmpty());
  EXPECT_THAT(doubtsWith("Retry"), IsEmpty());
  EXPECT_THAT(doubtsWith("Fancy"), ElementsAre(HasSubstr("Fancy can reorder")));
  EXPECT_THAT(doubtsWith("lib.Magic"), ElementsAre(HasSubstr("lib.Magic is not in the sources")));
  EXPECT_THAT(
      test::doubtsOf(
          suiteOf("class A { @Test void a() {} } class Retry implements org.testng.IAnnotationTransformer {}",
                  "<classes><class name='A'/></classes>", "<listeners><listener class-name='Retry'/></listeners>")
              .scopes.at(0)),
      ElementsAre(HasSubstr("Retry can change annotations")));
}

TEST(TestngOrder, InVersion6PrioritiesInterleaveClasses) {
  const std::string_view sources = R"(class A { @Test(priority = 1) void a() {} @Test(priority = 2) void b() {} }
class B { @Test(priority = 1) void a() {} @Test(priority = 2) void b() {} })";
  EXPECT_THAT(orderOf(sourcesOf(sources)), ElementsAre("A::a", "A::b", "B::a", "B::b"));
  EXPECT_THAT(orderOf(sourcesOf(sources, "6.14.3")), ElementsAre("A::a", "B::a", "A::b", "B::b"));
  EXPECT_TRUE(sourcesOf(sources, "6.14.3").scopes.at(0).orderIsCertain());
  EXPECT_FALSE(sourcesOf(sources, "5.14").scopes.at(0).orderIsCertain());
}

TEST(TestngOrder, VersionsAreChecked) {
  for (const char* version : {"7", "7.5", "6.9.13.6", "7.0.0-beta1"}) EXPECT_NO_THROW(requireVersion(version));
  for (const char* text : {"", "latest", "7.x", "7..1", "1.0"}) EXPECT_THROW(requireVersion(text), UserError);
}

TEST(TestngOrder, ManyClassesThatDependBackwardsAreStillOrdered) {
  constexpr int count = 600;
  std::string sources;
  for (int i = 0; i < count; ++i)
    sources += fmt::format("class C{} {{ @Test(dependsOnMethods = {{{}}}) void s{}() {{}} }}\n", 1000 + i,
                           i + 1 < count ? fmt::format(R"("C{}.s{}")", 1001 + i, i + 1) : "", i);
  const auto order = orderOf(sourcesOf(sources));
  ASSERT_EQ(order.size(), count);
  EXPECT_TRUE(std::ranges::is_sorted(order, std::greater()));
}

TEST(TestngSchedule, AMemberDoesNotWaitForItself) {
  const std::vector<WaitRule> rules = {{Weight::Group, {0, 1, 2}, {0}}};
  const Schedule schedule = scheduleItems(3, rules, {});
  EXPECT_THAT(schedule.order, ElementsAre(1, 2, 0));
  EXPECT_FALSE(schedule.hasStalled);
}

TEST(TestngSchedule, AReplayThatWouldNeedTooManyPairsGivesUpAtOnce) {
  const std::vector<WaitRule> rules = {
      {Weight::Group, std::vector<uint32_t>(10'000, 0), std::vector<uint32_t>(10'000, 1)}};
  int64_t budget = 1'000'000;
  Schedule schedule;
  EXPECT_EQ(replayStalls(2, rules, {}, budget, schedule), ReplayEnd::TooLarge);
}

TEST(TestngJavaOrder, GoesByUtf16Units) {
  EXPECT_EQ(javaHash("hello"), 99162322U);
  EXPECT_EQ(javaHash("𝒜"), 0xD835U * 31 + 0xDC9CU);
  EXPECT_TRUE(reflection::compareAsJava("𝒜", "ﬁ") < 0);
  EXPECT_TRUE(reflection::compareAsJava("Cart2", "Cart", '@') < 0);
}

}  // namespace
}  // namespace afv::testng
