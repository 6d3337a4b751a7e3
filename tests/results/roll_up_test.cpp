#include <gmock/gmock.h>

#include "results/explain/digest.hpp"
#include "results/explain/outcome_text.hpp"
#include "results/explain/slowest_chain.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string skippedForBoom = "<skipped message='boom'/>";
const std::string gradleSkip = "<skipped type='a.E' message='a.E: boom'/>";

TEST(RollUp, RetriesGoByArgumentsInEachProducersSpelling) {
  const SampleRun project;
  EXPECT_THAT(linesOf(project
                          .readOnly(row("T::m[7, a.B@1f](1)", skippedForBoom) + row("T::m[7, a.B@e2](2)") +
                                    row("T::n[1](1)", skippedForBoom) + row("T::n[2](1)"))
                          .outcomes),
              ElementsAre("T::m flaky", "T::n passed x2"));
  EXPECT_THAT(linesOf(project
                          .readOnly(row("T::m[0](7)", gradleSkip) + row("T::m[1](7)") + row("T::n[0](1)", gradleSkip) +
                                    row("T::n[1](2)"))
                          .outcomes),
              ElementsAre("T::m flaky", "T::n passed x2"));
}

TEST(RollUp, ARowThatSkipsItselfIsNoRetryAndSpoilsNoPass) {
  const TestRunData run =
      SampleRun().readOnly(row("T::m[0]", "<skipped type='org.testng.SkipException'/>") + row("T::m[1]"));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::m passed x2"));
  EXPECT_EQ(results::formatRows(run.outcomes[0]), "1 of 2 rows skipped");
}

TEST(RollUp, ASuiteWideSetUpFailureBlocksOtherFilesAndIsNeverGreen) {
  const SampleRun project("class A { @BeforeSuite void up() {} @Test void a() {} } class B { @Test void b() {} }");
  project.report("build/test-results/test/TEST-A.xml",
                 suite(row("A::up", "<failure type='a.E' message='boom'/>") + row("A::a")));
  project.report("build/test-results/test/TEST-B.xml", suite(row("B::b", gradleSkip) + row("B::b", gradleSkip)));
  const TestRunData run = project.read();
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("A::a passed", "B::b blocked by A::up x2"));
  EXPECT_THAT(linesOf(run.setupFailures), ElementsAre("A::up failed"));
  EXPECT_TRUE(results::summarise(run, {}).isRed());
}

TEST(RollUp, ASetUpFailureThatGradleLeavesOutIsTakenFromTheSkips) {
  const SampleRun project(R"(abstract class Base { @BeforeTest void up() {} @Test void t() {} }
    class A extends Base {} class B extends Base {})");
  const auto readSkips = [&](const std::string& type, const std::string& moreRows = {}) {
    const std::string skip = "<skipped type='" + type + "' message='boom'>E\n\tat Base.up(Base.java:1)</skipped>";
    project.report("build/test-results/test/TEST-A.xml", suite(row("A::t", skip)));
    project.report("build/test-results/test/TEST-B.xml", suite(moreRows + row("B::t", skip)));
    return project.read();
  };
  const TestRunData run = readSkips("a.E");
  EXPECT_THAT(linesOf(run.setupFailures), ElementsAre("A::up failed"));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("A::t blocked by A::up", "B::t blocked by A::up"));
  EXPECT_THAT(readSkips("org.testng.SkipException").setupFailures, IsEmpty());
  EXPECT_THAT(linesOf(readSkips("a.E", row("B::up", "<failure type='a.E' message='boom'/>")).setupFailures),
              ElementsAre("B::up failed"));
}

TEST(RollUp, SkipsLeadThroughGroupsToTheFailureButNotThroughAPass) {
  const SampleRun project(R"(class T {
    @Test void a() {}
    @Test(dependsOnMethods = "a", groups = "g") void b() {}
    @Test(dependsOnGroups = "g") void c() {}
    @Test(dependsOnMethods = "c", alwaysRun = true) void d() {}
    @Test(dependsOnMethods = "d") void e() {}
    @Test(dependsOnMethods = "e") void f() {}
  })");
  const TestRunData run = project.readOnly(row("T::a", failed) + row("T::b", "<skipped/>") + row("T::c", waited) +
                                           row("T::d") + row("T::e", "<skipped message='off'/>") + row("T::f", waited));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::a failed", "T::b blocked by T::a", "T::c blocked by T::a",
                                                 "T::d passed", "T::e skipped", "T::f skipped by T::e"));
}

TEST(RollUp, AnInheritedTestIsBlockedInItsOwnClassFirst) {
  const SampleRun project(R"(
    abstract class Base { @Test void open() {} @Test(dependsOnMethods = "open") void use() {} }
    class A extends Base {} class B extends Base {} class C extends Base {})");
  const std::string waitedForAll =
      "<skipped message='depends on not successfully finished methods [Base.open() on instance A@1&#10;"
      "Base.open() on instance B@2&#10;Base.open() on instance C@3]'/>";
  const TestRunData run =
      project.readOnly(row("A::open", failed) + row("A::use", waitedForAll) + row("B::open", failed) +
                       row("B::use", waitedForAll) + row("C::open") + row("C::use", waitedForAll));
  EXPECT_THAT(linesOf(run.outcomes),
              ElementsAre("A::open failed", "A::use blocked by A::open", "B::open failed", "B::use blocked by B::open",
                          "C::open passed", "C::use blocked by A::open"));
}

TEST(RollUp, AClasssSetUpFailureBlocksOnlyHeirsOfTheClassThatDeclaresIt) {
  const SampleRun project(R"(
    abstract class Base { @BeforeMethod void up() {} @Test void t() {} }
    class A extends Base {} class B extends Base {} class Other { @Test void t() {} })");
  const TestRunData run = project.readOnly(row("A::up", failed) + row("A::t", skippedForBoom) +
                                           row("B::t", skippedForBoom) + row("Other::t", skippedForBoom));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("A::t blocked by A::up", "B::t blocked by A::up", "Other::t skipped"));
}

TEST(RollUp, RowsOfNamedInstancesBelongToTheirMethod) {
  const SampleRun project("class T { @BeforeClass void up() {} @Test void a() {} @Test void b(int n) {} }");
  const TestRunData run = project.readOnly(row("T::up on Visa", "<failure message='no card'/>") +
                                           row("T::a on Visa", "<skipped message='no card'/>") + row("T::a on Cash") +
                                           row("T::b on Cash[0](7)", gradleSkip) + row("T::b on Cash[1](7)"));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::a blocked by T::up x2", "T::b flaky"));
  EXPECT_THAT(linesOf(run.setupFailures), ElementsAre("T::up failed"));
}

TEST(RollUp, ADisplayNameThatReadsLikeAnotherMethodCountsOnlyUnderGradle) {
  const std::string source = R"j(//- T.java
import org.junit.jupiter.api.*;
class T { @Test @DisplayName("pay(card) twice") void again() {} @Test @DisplayName("again") void pay() {} })j";
  const auto expected = ElementsAre("T::again failed", "T::pay passed");
  const SampleRun gradle(source);
  gradle.report("build/test-results/test/TEST-T.xml", suite(row("T::pay(card) twice", failed) + row("T::again")));
  EXPECT_THAT(linesOf(gradle.read().outcomes), expected);
  EXPECT_THAT(linesOf(SampleRun(source).readOnly(row("T::again", failed) + row("T::pay")).outcomes), expected);
}

TEST(RollUp, TheDigestExplainsSkipsAndResultsThatHaveNoPlace) {
  const SampleRun project("class T { @Test void a() {} }");
  const TestRunData run = project.readOnly(row("T::a", waited) + row("Deleted::b", failed));
  const Analysis analysis = project.analyse();
  const results::Digest digest = results::digestOf(run, analysis);
  EXPECT_EQ(results::shortReasonOf(*digest.skipped.items.at(0)), "depends on a test that did not pass");
  EXPECT_THAT(digest.caveats, ElementsAre("1 result is from a class that is in no flow."));
}

TEST(RollUp, AmbiguousNamesStayUnmatchedUnlessATraceTells) {
  const SampleRun project(R"(//- T.java
import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
class T { @ParameterizedTest void a(int x) {} @ParameterizedTest void b(int x) {} @Test void is_empty() {} })");
  const TestRunData run =
      project.readOnly(row("T::[1] 5") + row("T::[2] 6", "<failure>E\n\tat app//T.lambda$b$0(T.java:2)</failure>") +
                       row("T::gone", failed) + row("T::is empty"));
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::b failed", "T::is_empty passed"));
  EXPECT_EQ(run.unmatchedRows(), 2);
  EXPECT_THAT(linesOf(run.unmatchedFailures), ElementsAre("T::gone failed"));
  EXPECT_EQ(results::describe(results::summarise(run, project.analyse().scopes)),
            "1 failed, 1 unmatched failure, 1 passed, 1 not run in 2 ms");
}

TEST(RollUp, AJUnitSetUpFailureTakesDownTheTestsWithoutRows) {
  const SampleRun project(R"(//- T.java
import org.junit.jupiter.api.*;
class T { @BeforeAll static void up() {} @Test void a() {} @Nested class N { @Test void b() {} } })");
  const TestRunData run = project.readOnly(row("T::", "<error>E\n\tat T.help(T.java:9)\n\tat T.up(T.java:2)</error>"));
  EXPECT_THAT(run.outcomes, IsEmpty());
  const Analysis analysis = project.analyse();
  const results::RootCause cause = results::digestOf(run, analysis).causes.items.at(0);
  EXPECT_EQ(cause.outcome->id.text(), "T::up");
  EXPECT_EQ(cause.blocked.size(), 2);
  EXPECT_EQ(cause.failures.at(0).line, 9);
}

TEST(RollUp, TheSlowestChainIsTheOneWithTheLargestSum) {
  const SampleRun project(R"(class T {
    @Test void a() {} @Test void alone() {}
    @Test(dependsOnMethods = "a", groups = "g") void quick() {}
    @Test(dependsOnMethods = "a", groups = "g") void slow() {}
    @Test(dependsOnGroups = "g") void z() {}
  })");
  const TestRunData run = project.readOnly(row("T::a") + row("T::alone", "", "9") + row("T::quick") +
                                           row("T::slow", "", "2") + row("T::z"));
  const Analysis analysis = project.analyse();
  std::vector<std::string_view> names;
  for (const NodeIndex node : results::slowestChain(run, graph::flowsOf(analysis.scopes.at(0)).at(0)))
    names.push_back(analysis.scopes[0].nodes[node].name());
  EXPECT_THAT(names, ElementsAre("a", "slow", "z"));
}

TEST(RollUp, DurationsRoundIntoTheNextUnit) {
  EXPECT_EQ(results::formatDuration(999), "999 ms");
  EXPECT_EQ(results::formatDuration(1249), "1.2 s");
  EXPECT_EQ(results::formatDuration(59'960), "1 min 0 s");
  EXPECT_EQ(results::formatDuration(3'599'900), "1 h 0 min");
}

TEST(RollUp, TheRowsOfAMethodStayTogetherWhenTheirClassHasColonsInItsName) {
  const std::string one = "<testcase classname='Cart::add works' name='once'/>";
  EXPECT_THAT(linesOf(SampleRun().readOnly(one + one).outcomes), ElementsAre("Cart::add works::once passed x2"));
}

}  // namespace
}  // namespace afv::test
