// From folders of reports to the counts of each test.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "history/read_history.hpp"
#include "render/history_words.hpp"
#include "results/sample_run.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::test {
namespace {

using history::History;
using history::RunOrder;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SampleHistory : public SampleRun {
 public:
  explicit SampleHistory(const std::string& more = {})
      : SampleRun(testngSource("T", R"(@BeforeClass public void open() {} @Test public void pay() {}
          @Test(dependsOnMethods = "pay") public void ship() {} @Test public void list() {})") +
                  surefirePom() + more) {}

  void run(const std::string& folder, const std::string& rows, const std::string& time = {}) const {
    report("runs/" + folder + "/" + surefireFolder + "TEST-T.xml",
           suite(rows, time.empty() ? "" : "timestamp='2027-01-" + time + "'"));
  }

  History history(std::vector<std::string> folders = {"*"}) const {
    for (std::string& folder : folders) folder.insert(0, toUtf8(root()) + "/runs/");
    return history::readHistory(folders, root(), analyse());
  }
};

std::vector<std::string> runNamesOf(const History& history) {
  std::vector<std::string> names;
  names.reserve(history.runs.size());
  for (const history::Run& run : history.runs) names.push_back(run.name);
  return names;
}

std::vector<std::string> warningsOf(const History& history) {
  std::vector<std::string> messages;
  messages.reserve(history.diagnostics.size());
  for (const Diagnostic& warning : history.diagnostics) messages.push_back(warning.message);
  return messages;
}

/// As "✓✗ failed in 1 of 2 runs; 1 flip; failing since run 2".
std::string storyOf(const History& history, std::string_view id, bool isSetUp = false, std::string_view module = ".") {
  const history::TestHistory* test = history.find(module, StepIdView(id), isSetUp);
  if (!test) return "nothing";
  std::string marks;
  for (const render::StripCell& cell : render::stripOf(*test, history)) marks += render::lookOf(cell.state).mark;
  return marks + ' ' + join(render::factsAbout(*test, history), "; ");
}

std::string paid() { return row("T::pay") + row("T::ship"); }
std::string declined() { return row("T::pay", failed) + row("T::ship", waited); }

TEST(History, CountsFailuresFlipsAndTestsTakenDown) {
  const SampleHistory sample;
  sample.run("1", paid() + row("T::list", failed));
  sample.run("2", declined() + row("T::list", failed));
  sample.run("3", row("T::pay", "<flakyFailure message='slow'/>") + row("T::ship") + row("T::list", failed));
  sample.run("4", declined() + row("T::list", failed));
  const History history = sample.history();
  EXPECT_EQ(storyOf(history, "T::pay"),
            "✓✗≈✗ failed in 2 of 4 runs; 3 flips, passed on a retry in 1 run; blocked 2 tests in 2 failures; "
            "failing since run 4");
  EXPECT_EQ(storyOf(history, "T::ship"), "✓⊘✓⊘ was blocked in 2 of 4 runs");
  EXPECT_EQ(storyOf(history, "T::list"), "✗✗✗✗ failed in 4 of 4 runs; failing since run 1");
  const history::Rankings rankings = rankingsOf(history);
  const auto isNamed = [](const char* id) { return testing::Field(&history::TestHistory::id, id); };
  EXPECT_THAT(rankings.byFailures, ElementsAre(isNamed("T::list"), isNamed("T::pay")));
  EXPECT_THAT(rankings.byFlips, ElementsAre(isNamed("T::pay")));
  EXPECT_THAT(rankings.byTookDown, ElementsAre(isNamed("T::pay")));
}

TEST(History, BlamesSetUpForWhatItBlocked) {
  const SampleHistory sample;
  const std::string skipped = "<skipped message='boom'/>";
  sample.run("1", row("T::open", failed) + row("T::pay", skipped) + row("T::list", skipped));
  sample.run("2", paid());
  EXPECT_EQ(storyOf(sample.history(), "T::open", true),
            "✗○ failed in 1 run; blocked 2 tests in 1 failure; last failed in run 1");
}

TEST(History, ARunWithoutTheTestIsNoFlip) {
  const SampleHistory sample;
  sample.run("1", row("T::pay", failed) + row("Gone::old", failed));
  sample.run("2", row("T::list"));
  sample.run("3", row("T::pay", "<skipped/>"));
  sample.run("4", row("T::pay", failed) + row("T::ship"));
  const History history = sample.history();
  EXPECT_EQ(storyOf(history, "T::pay"), "✗○–✗ failed in 2 of 3 runs; skipped in 1 of 3 runs; failing since run 1");
  EXPECT_EQ(storyOf(history, "Gone::old"), "✗○○○ failed in 1 of 1 run; no result after run 1");
  EXPECT_EQ(storyOf(history, "T::ship"), "○○○✓ passed in 1 of 1 run");
}

TEST(History, TheStripHasTheLastRunsAndTheCountsHaveAll) {
  const SampleHistory sample;
  for (int run = 1; run <= 25; ++run)
    sample.run(std::to_string(run), row("T::list") + (run <= 7 || run == 24 ? row("T::pay", failed) : ""));
  EXPECT_EQ(storyOf(sample.history(), "T::pay"), "✗✗○○○○○○○○○○○○○○○○✗○ failed in 8 of 8 runs; no result after run 24");
}

TEST(History, OrdersByTimesThenByNumbersThenAsNamed) {
  const SampleHistory sample;
  sample.run("a-9", paid(), "03T10:00:00Z");
  sample.run("a-10", paid(), "03T11:00:00+02:00");
  sample.run("a-11", paid(), "03T12:00:00 CET");
  sample.run("a-100", paid());
  for (const char* name : {"7-ff", "12-0a", "3e1f", "20ab", "monday", "friday"}) sample.run(name, paid());
  EXPECT_THAT(runNamesOf(sample.history({"a-9", "a-10"})), ElementsAre("a-10", "a-9"));
  EXPECT_EQ(sample.history({"a-9", "a-10"}).order, RunOrder::ReportTimes);
  EXPECT_THAT(runNamesOf(sample.history({"a-11", "a-10", "a-9"})), ElementsAre("a-9", "a-10", "a-11"));
  EXPECT_THAT(runNamesOf(sample.history({"a-*"})), ElementsAre("a-9", "a-10", "a-11", "a-100"));
  EXPECT_THAT(runNamesOf(sample.history({"12-0a", "7-ff"})), ElementsAre("7-ff", "12-0a"));
  EXPECT_THAT(runNamesOf(sample.history({"20ab", "3e1f"})), ElementsAre("20ab", "3e1f"));
  EXPECT_THAT(runNamesOf(sample.history({"monday", "friday"})), ElementsAre("monday", "friday"));
  EXPECT_THAT(runNamesOf(sample.history({"a-1?/target/"})), ElementsAre("a-10", "a-11"));
}

TEST(History, ADateOrdersRunsOnlyIfItsYearComesFirst) {
  const SampleHistory sample;
  for (const std::vector<std::string>& names : std::vector<std::vector<std::string>>{
           {"28-12-2026", "02-01-2027"}, {"night_12.28.2026_0300", "night_1.2.2027_0300"}, {"30-Dec", "1-January"}}) {
    for (const std::string& name : names) sample.run(name, paid());
    EXPECT_EQ(runNamesOf(sample.history(names)), names);
  }
  for (const char* name : {"2026-12-28", "2027-01-02", "9-Jan", "10-Jan", "9-marketing", "10-decor"})
    sample.run(name, paid());
  EXPECT_THAT(runNamesOf(sample.history({"2027-01-02", "2026-12-28"})), ElementsAre("2026-12-28", "2027-01-02"));
  EXPECT_THAT(runNamesOf(sample.history({"10-decor", "9-marketing"})), ElementsAre("9-marketing", "10-decor"));
  EXPECT_THAT(runNamesOf(sample.history({"*-Jan"})), ElementsAre("9-Jan", "10-Jan"));
}

TEST(History, CountsEachRunOnce) {
  const SampleHistory sample;
  sample.run("1", declined(), "01T10:00:00");
  sample.run("2", declined(), "02T10:00:00");
  sample.run("latest", declined(), "02T10:00:00");
  const History history = sample.history({"*", "1", "../runs/2/", "."});
  EXPECT_THAT(runNamesOf(history), ElementsAre("1", "2"));
  EXPECT_THAT(warningsOf(history),
              ElementsAre(HasSubstr("\"runs\" contains another"), HasSubstr("\"latest\" is a copy of \"2\"")));
  sample.run("3", paid(), "02T10:00:00");
  EXPECT_EQ(sample.history().runs.size(), 4);
}

TEST(History, ALinkNamesARunUnlessItsFolderIsNamedToo) {
  const SampleHistory sample;
  sample.run("x7", paid());
  sample.run("../store/9f3a", paid());
  std::filesystem::create_directory_symlink("x7", sample.root() / "runs/latest");
  std::filesystem::create_directory_symlink("../store/9f3a", sample.root() / "runs/x6");
  EXPECT_THAT(runNamesOf(sample.history()), ElementsAre("x6", "x7"));
}

TEST(History, LosesOnlyWhatIsDamaged) {
  const SampleHistory sample;
  sample.run("1", declined());
  sample.report("runs/2/pom.xml", "<project/>");
  sample.report("runs/3.zip", "PK");
  sample.report("runs/4 [a]{b}/TEST-T.xml", "<testsuite>" + row("T::pay") + "<testcase na");
  sample.report("runs/5/TEST-T.xml", "<testsuite/>");
  const History history = sample.history();
  EXPECT_EQ(storyOf(history, "T::ship"), "⊘○ was blocked in 1 of 1 run; no result after run 1");
  EXPECT_THAT(warningsOf(history),
              ElementsAre(HasSubstr("\"3.zip\" is not unpacked"), HasSubstr("\"2\" contains no test report"),
                          HasSubstr("\"4 [a]{b}\", this report is cut off"), HasSubstr("\"5\" contains no result")));
  EXPECT_TRUE(history.runs.back().hasGaps);
  EXPECT_THROW(sample.history({"1", "6*"}), UserError);
  EXPECT_THAT(sample.history({"2"}).runs, IsEmpty());
}

TEST(History, ARetryReplacesItsJobAndAMatrixDoesNot) {
  const SampleHistory sample;
  sample.run("1/chrome", declined());
  sample.run("1/firefox", paid());
  sample.run("2/shard-1-attempt-1", declined());
  sample.run("2/shard-1-attempt-2", paid());
  sample.run("2/shard-2-attempt-1", row("T::list"));
  sample.run("3/shard-1", declined());
  sample.run("3/Retry", paid());
  sample.run("4/chrome", declined());
  sample.run("4/firefox-retry", paid());
  sample.run("5/attempt9", paid());
  sample.run("5/attempt10", declined());
  sample.run("6", row("T::open", failed) + row("T::pay", "<skipped message='boom'/>"));
  sample.run("6/rerun", paid());
  const History history = sample.history();
  EXPECT_THAT(storyOf(history, "T::pay"), testing::StartsWith("✗≈≈✗✗✓ "));
  EXPECT_EQ(storyOf(history, "T::ship"), "⊘✓✓⊘⊘✓ was blocked in 3 of 6 runs");
  EXPECT_EQ(storyOf(history, "T::open", true), "○○○○○≈ passed on a retry in 1 run");
}

TEST(History, ARetryMayKeepItsReportsInDeeperFolders) {
  const SampleHistory sample;
  sample.report("runs/1/shard-1/TEST-T.xml", suite(declined()));
  sample.run("1/shard-1-retry", paid());
  sample.run("2/shard-1", declined());
  sample.run("2/shard-1-retry/reports", paid());
  sample.run("3/shard-1", declined());
  sample.run("3/shard-2-retry/reports", paid());
  sample.run("4/ui", declined());
  sample.run("4/ui/firefox", declined());
  sample.run("4/ui-retry/firefox", paid());
  EXPECT_THAT(storyOf(sample.history(), "T::pay"), testing::StartsWith("≈≈✗✗ "));
}

TEST(History, TheNameOfAModuleIsNoSignOfARetry) {
  const SampleHistory sample(
      "//- retry-service/pom.xml\n<project/>\n//- retry-service/src/test/java/U.java\n"
      "public class U { @org.testng.annotations.Test public void u() {} }\n");
  const auto report = [&](const std::string& folder, const std::string& rows) {
    sample.report("runs/" + folder + "/TEST-T.xml", suite(rows));
  };
  report("1/reports-service", declined());
  report("1/reports-retry-service", paid());
  report("2/reports-retry-service", declined());
  report("2/reports-retry-service-retry", paid());
  EXPECT_THAT(storyOf(sample.history(), "T::pay"), testing::StartsWith("✗≈ "));
}

TEST(History, ARetryOfTheFailedTestAloneLeavesItsDependentsBlocked) {
  const SampleHistory sample;
  sample.run("1/web", declined());
  sample.run("1/web-re-run-1", row("T::pay"));
  sample.run("2/web", declined());
  sample.run("2/web-retried", row("T::pay"));
  EXPECT_EQ(storyOf(sample.history(), "T::pay"), "≈≈ passed on a retry in 2 runs; blocked 2 tests");
}

TEST(History, AReportThatAnUncleanedWorkspaceKeptCountsOnce) {
  using namespace std::chrono_literals;
  const SampleHistory sample;
  for (const std::string run : {"1", "2", "3"}) {
    sample.run(run, paid());
    sample.report(fmt::format("runs/{}/{}TEST-Gone.xml", run, surefireFolder), suite(row("Gone::old", failed)),
                  run == "1" ? 0h : 24h);
  }
  EXPECT_EQ(storyOf(sample.history(), "Gone::old"), "✗○○ failed in 1 of 1 run; no result after run 1");
}

TEST(History, NamesThePackageWhereItTellsClassesApart) {
  const SampleHistory sample;
  sample.run("1", row("a.Call::run") + row("b.Call::run") + row("c.Other::run"));
  std::vector<std::string> names;
  std::ranges::transform(sample.history().tests, std::back_inserter(names),
                         [](const auto& test) { return render::nameOf(test); });
  EXPECT_THAT(names, ElementsAre("a.Call::run", "b.Call::run", "Other::run"));
}

TEST(History, MoreRowsAreNoSlowdown) {
  const SampleHistory sample;
  for (int run = 1; run <= 8; ++run) {
    const std::string more = run > 4 ? row("T::list", "", "1") + row("T::list", "", "1") : "";
    sample.run(std::to_string(run), row("T::pay", "", run > 4 ? "3" : "1") + row("T::list", "", "1") + more);
  }
  const History history = sample.history();
  EXPECT_EQ(storyOf(history, "T::pay"), "✓✓✓✓✓✓✓✓ passed in 8 of 8 runs; slowed from 1.0 s to 3.0 s in run 5");
  EXPECT_EQ(rankingsOf(history).bySlowdown.size(), 1);
}

TEST(History, ModulesWithOneClassNameKeepTheirOwnResults) {
  std::string web = testngSource("T", "@Test public void pay() {}") + surefirePom();
  for (const char* file : {"src/", "pom.xml"}) web.insert(web.find(file), "web/");
  const SampleHistory sample(web);
  sample.run("1/shard-1", row("T::pay"));
  sample.run("1/shard-2/web", row("T::pay", failed));
  const History history = sample.history();
  EXPECT_EQ(storyOf(history, "T::pay"), "✓ passed in 1 of 1 run");
  EXPECT_EQ(storyOf(history, "T::pay", false, "web"), "✗ failed in 1 of 1 run; failing since run 1");
  EXPECT_THAT(linesOf(sample.read({.globs = {"runs/1"}}).outcomes),
              ElementsAre(".:T::pay passed", "web:T::pay failed"));
}

TEST(ShardReports, AMissingShardOfIntegrationTestsMakesTheRunIncomplete) {
  const SampleRun sample(
      testngSource("AIT", "@Test public void a() {}") + testngSource("BIT", "@Test public void b() {}") +
      surefirePom("</plugin><plugin><artifactId>maven-failsafe-plugin</artifactId><executions>"
                  "<execution><goals><goal>integration-test</goal></goals></execution></executions>"));
  sample.report("shards/1/target/failsafe-reports/TEST-AIT.xml", suite(row("AIT::a")));
  EXPECT_THAT(sample.verdict({.globs = {"shards"}}), HasSubstr("has no result: BIT::b"));
  sample.report("shards/2/target/failsafe-reports/TEST-BIT.xml", suite(row("BIT::b")));
  EXPECT_EQ(sample.verdict({.globs = {"shards"}}), "passed");
}

}  // namespace
}  // namespace afv::test
