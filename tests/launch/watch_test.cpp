#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "launch/planned_run.hpp"
#include "launch/watch/judgement.hpp"
#include "launch/watch/step_tracker.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Each is `kind`, or `kind method`, perhaps with a role and then a `<test>`.
std::vector<launch::Event> eventsOf(const std::vector<std::string>& lines) {
  std::string records;
  for (const std::string& line : lines) {
    std::vector<std::string_view> words = split(line, ' ');
    words.resize(4);
    records += fmt::format("{}|0|all.xml|all|{}|p.A::{}|{}|5|Error|broken|at A|\x1E", words[0],
                           words[3].empty() ? "chrome" : words[3], words[1], words[2].empty() ? "test" : words[2]);
  }
  std::ranges::replace(records, '|', '\x1F');
  return launch::parseEvents(records);
}

std::vector<std::string> advance(launch::StepTracker& tracker, const std::vector<std::string>& lines) {
  std::vector<std::string> changes;
  for (const launch::StepChange& change : tracker.advance(eventsOf(lines))) {
    constexpr std::array<std::string_view, 3> words = {"pass", "fail", "skip"};
    changes.push_back(fmt::format("{} {} {} {}", change.number, change.id.method(),
                                  change.status ? words.at(static_cast<size_t>(*change.status)) : "runs",
                                  change.milliseconds));
  }
  return changes;
}

TEST(StepTracker, ATestWithSeveralRowsEndsOnceAsItsWorstRow) {
  launch::StepTracker tracker;
  EXPECT_THAT(advance(tracker, {"started a", "failed a", "started each aroundTest"}), ElementsAre("1 a runs 0"));
  EXPECT_THAT(advance(tracker, {}), IsEmpty());
  EXPECT_THAT(advance(tracker, {"passed each aroundTest", "started a", "passed a", "skipped b"}),
              ElementsAre("1 a fail 10"));
  EXPECT_THAT(advance(tracker, {}), ElementsAre("2 b skip 5"));
}

TEST(StepTracker, ARetryIsNoFailureAndAFailedSetUpIsOne) {
  launch::StepTracker tracker;
  EXPECT_THAT(advance(tracker, {"started a", "retried a", "started a", "passed a", "failed stop config"}),
              ElementsAre("1 a runs 0", "1 a pass 10", "0 stop fail 5"));
}

TEST(StepTracker, TestsInParallelEndOneByOne) {
  launch::StepTracker tracker;
  advance(tracker, {"started a", "started b", "passed b"});
  EXPECT_THAT(advance(tracker, {}), ElementsAre("2 b pass 5"));
}

launch::Judgement judgeRun(const std::vector<std::string>& selectors, std::vector<std::string> lines,
                           bool endsSuite = true) {
  PlannedRun run(
      pomFile("<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles></configuration>") +
      testFile(R"(class A { @Test void a() {} @Test(dependsOnMethods = "a") void b() {} @Test void c() {} })") +
      R"(//- all.xml
<suite name="all"><test name="chrome"><classes><class name="p.A"/></classes></test>
  <test name="edge"><classes><class name="p.A"/></classes></test></suite>)");
  if (lines.front() != "compilerFailed") lines.insert(lines.begin(), "suiteStarted");
  if (endsSuite) lines.emplace_back("suiteEnded");
  launch::EventsByJob events;
  for (const launch::Event& event : eventsOf(lines)) events.add(event);
  return launch::judge(run.plan(selectors).commands[0], events, {});
}

TEST(Judgement, APrerequisiteOrASkipIsNotASelectedTestThatRan) {
  EXPECT_FALSE(judgeRun({"b", "c"}, {"passed a"}).isGreen);
  EXPECT_FALSE(judgeRun({"b", "c"}, {"skipped b", "skipped c"}).isGreen);
  EXPECT_THAT(judgeRun({"b", "c"}, {"passed b"}).complaints, ElementsAre(HasSubstr("p.A::c")));
  EXPECT_TRUE(judgeRun({"b", "c"}, {"passed b", "skipped c"}).isGreen);
}

TEST(Judgement, AnyFailureCountsWhateverTheBuildSays) {
  const launch::Judgement judgement = judgeRun({"c"}, {"passed c", "failed stop config"});
  EXPECT_FALSE(judgement.isGreen);
  EXPECT_THAT(judgement.complaints, IsEmpty());
}

TEST(Judgement, AResultInAnotherContextIsNotTheOneThatWasAskedFor) {
  EXPECT_FALSE(judgeRun({"c@edge"}, {"passed c test chrome"}).isGreen);
  EXPECT_TRUE(judgeRun({"c@edge"}, {"passed c test edge"}).isGreen);
}

TEST(Judgement, SaysWhyARunWasCutShort) {
  EXPECT_THAT(judgeRun({"b"}, {"passed a", "started b"}, false).complaints,
              ElementsAre("the test JVM ended during p.A::b"));
  EXPECT_THAT(judgeRun({"b"}, {"compilerFailed"}, false).complaints, ElementsAre(HasSubstr("failed to compile")));
}

}  // namespace
}  // namespace afv::test
