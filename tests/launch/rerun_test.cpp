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
  for (const NodeIndex index : selection[0]) ids.push_back(analysis.scopes[0].nodes[index].id);
  std::ranges::sort(ids);
  return ids;
}

TEST(Rerun, TakesFailedAndBlockedTestsButNotThoseThatSkippedThemselves) {
  EXPECT_THAT(idsToRerun({.outcomes = {{.id = "A::a", .status = Status::Fail},
                                       {.id = "A::b", .status = Status::Skip, .blockedBy = "A::before"},
                                       {.id = "A::c", .status = Status::Skip},
                                       {.id = "A::d", .flaky = true}},
                          .setupFailures = {{.id = "A::before", .status = Status::Fail}}}),
              ElementsAre("A::a", "A::b"));
}

TEST(Rerun, TakesTheClassOfAFailureThatBlockedNothing) {
  EXPECT_THAT(idsToRerun({.setupFailures = {{.id = "A::after", .status = Status::Fail}}}),
              ElementsAre("A::a", "A::b", "A::c", "A::d"));
}

TEST(Verdict, APrerequisiteOrASkipIsNotASelectedTestThatRan) {
  const launch::Command command{.module = ".", .selected = {"A::b", "A::c"}, .tests = {"A::a", "A::b", "A::c"}};
  const auto after = [&](Outcomes outcomes) {
    return launch::judge(command, {.outcomes = std::move(outcomes), .reportFiles = {"r.xml"}});
  };
  EXPECT_TRUE(after({{.id = "A::a"}}).fallsShort);
  EXPECT_TRUE(after({{.id = "A::b", .status = Status::Skip}}).fallsShort);
  EXPECT_TRUE(after({{.id = "A::b"}}).fallsShort);
  EXPECT_FALSE(after({{.id = "A::b"}, {.id = "A::c", .status = Status::Skip}}).fallsShort);
  EXPECT_THAT(after({{.id = "A::b"}}).complaint, HasSubstr("A::c"));
  EXPECT_EQ(after({{.id = "A::b"}, {.id = "A::c", .status = Status::Fail}}).complaint, "");
}

TEST(Verdict, ARowThatNamesNoMethodMayBeTheMissingTest) {
  const TestRunData run{.outcomes = {{.id = "A::b"}}, .unmatchedRows = 1};
  EXPECT_FALSE(launch::judge({.module = ".", .selected = {"A::b", "A::c"}}, run).fallsShort);
}

}  // namespace
}  // namespace afv::test
