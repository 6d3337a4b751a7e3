#include "launch/rerun.hpp"

#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "launch/verdict.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> idsToRerun(const TestRunData& run) {
  const Analysis analysis = SampleProject(R"(class A { @BeforeMethod void before() {} @AfterClass void after() {}
    @Test void a() {} @Test void b() {} @Test void c() {} @Test void d() {} })")
                                .analyse();
  std::vector<std::string> ids;
  const graph::Selection selection = launch::testsToRerun(analysis, run);
  for (const NodeIndex index : selection[0]) ids.push_back(analysis.scopes[0].nodes[index].id.text());
  std::ranges::sort(ids);
  return ids;
}

TEST(Rerun, TakesFailedAndBlockedTestsButNotThoseThatSkippedThemselves) {
  EXPECT_THAT(
      idsToRerun({.outcomes = {{.id = StepIdView("A::a"), .status = Status::Fail},
                               {.id = StepIdView("A::b"), .status = Status::Skip, .blockedBy = StepIdView("A::before")},
                               {.id = StepIdView("A::c"), .status = Status::Skip},
                               {.id = StepIdView("A::d"), .flaky = true}},
                  .setupFailures = {{.id = StepIdView("A::before"), .status = Status::Fail}}}),
      ElementsAre("A::a", "A::b"));
}

TEST(Rerun, TakesTheClassOfAFailureThatBlockedNothing) {
  EXPECT_THAT(idsToRerun({.setupFailures = {{.id = StepIdView("A::after"), .status = Status::Fail}}}),
              ElementsAre("A::a", "A::b", "A::c", "A::d"));
}

TEST(Verdict, APrerequisiteOrASkipIsNotASelectedTestThatRan) {
  const launch::BuildCommand command{
      .module = ".", .selected = {{"A", "b"}, {"A", "c"}}, .tests = {{"A", "a"}, {"A", "b"}, {"A", "c"}}};
  const auto after = [&](Outcomes outcomes) {
    return launch::judge(command, {.outcomes = std::move(outcomes), .reportFiles = {"r.xml"}});
  };
  EXPECT_TRUE(after({{.id = StepIdView("A::a")}}).fallsShort);
  EXPECT_TRUE(after({{.id = StepIdView("A::b"), .status = Status::Skip}}).fallsShort);
  EXPECT_TRUE(after({{.id = StepIdView("A::b")}}).fallsShort);
  EXPECT_FALSE(after({{.id = StepIdView("A::b")}, {.id = StepIdView("A::c"), .status = Status::Skip}}).fallsShort);
  EXPECT_THAT(after({{.id = StepIdView("A::b")}}).complaint, HasSubstr("A::c"));
  EXPECT_EQ(after({{.id = StepIdView("A::b")}, {.id = StepIdView("A::c"), .status = Status::Fail}}).complaint, "");
}

TEST(Verdict, ARowThatNamesNoMethodMayBeTheMissingTest) {
  const TestRunData run{.outcomes = {{.id = StepIdView("A::b")}}, .classes = {{.unmatchedRows = 1}}};
  EXPECT_FALSE(launch::judge({.module = ".", .selected = {{"A", "b"}, {"A", "c"}}}, run).fallsShort);
}

}  // namespace
}  // namespace afv::test
