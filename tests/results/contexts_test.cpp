#include <gmock/gmock.h>

#include "render/step_summary.hpp"
#include "results/explain/digest.hpp"
#include "results/kept/kept_file.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

std::string call(const std::string& name, const std::string& status, const std::string& message = {},
                 bool isConfig = false) {
  return "<test-method name='" + name + "' status='" + status + "'" + (isConfig ? " is-config='true'>" : ">") +
         (message.empty() ? "" : "<exception class='a.E'><message>" + message + "</message></exception>") +
         "</test-method>";
}

std::string inTest(const std::string& name, const std::string& calls) {
  return "<test name='" + name + "'><class name='LoginTest'>" + calls + "</class></test>";
}

std::string ofSuite(const std::string& tests) {
  return "<testng-results><suite name='web'>" + tests + "</suite></testng-results>";
}

/// A line for each context of each outcome, as `chrome: T::a passed`.
std::vector<std::string> linesByContext(const Outcomes& outcomes) {
  std::vector<std::string> lines;
  for (const TestOutcome& outcome : outcomes)
    for (const TestOutcome& part : outcome.byContext()) lines.push_back(part.context().key + ": " + linesOf({part})[0]);
  return lines;
}

const std::string loginClass =
    testngSource("LoginTest", R"(@BeforeClass public void start() {} @Test public void open() {}
  @Test(dependsOnMethods = "open") public void signIn() {})");
const std::string waitedInVain = "depends on not successfully finished methods";
const std::string nativePath = surefireFolder + "testng-results.xml";

TEST(Contexts, EachTestOfASuiteKeepsItsResultAndItsOwnCauses) {
  const SampleRun project(loginClass + R"(//- web.xml
    <suite name="web"><test name="chrome"><classes><class name="LoginTest"/></classes></test>
    <test name="safari"><classes><class name="LoginTest"/></classes></test>
    <test name="edge"><classes><class name="LoginTest"/></classes></test></suite>)");
  project.report(nativePath,
                 ofSuite(inTest("chrome", call("open", "PASS") + call("signIn", "PASS")) +
                         inTest("firefox", call("open", "FAIL", "404") + call("signIn", "SKIP", waitedInVain)) +
                         inTest("safari", call("start", "FAIL", "no driver", true) + call("open", "SKIP", "no driver") +
                                              call("signIn", "SKIP", waitedInVain))));
  const TestRunData run = project.read({.paths = {"web.xml"}});
  EXPECT_THAT(linesByContext(run.outcomes),
              ElementsAre("chrome: LoginTest::open passed", "firefox: LoginTest::open failed",
                          "safari: LoginTest::open blocked by LoginTest::start", "chrome: LoginTest::signIn passed",
                          "firefox: LoginTest::signIn blocked by LoginTest::open",
                          "safari: LoginTest::signIn blocked by LoginTest::start"));
  EXPECT_EQ(results::formatContexts(run.outcomes[0]), "failed in firefox; blocked in safari; passed in chrome");
  const Analysis analysis = project.analyse({.paths = {"web.xml"}});
  std::vector<std::string> summaries;
  for (const graph::Flow& flow : graph::allFlows(analysis.scopes))
    summaries.push_back(results::describe(results::summariseFlow(run, flow)));
  EXPECT_THAT(summaries, ElementsAre("2 passed", "1 set-up failure, 2 blocked", "no results"));
  EXPECT_EQ(results::describe(results::summarise(run, analysis.scopes, "firefox")), "1 failed, 1 blocked");
}

TEST(Contexts, APassInOneTaskErasesNoFailureInAnother) {
  const SampleRun project;
  project.report("build/test-results/chromeTest/TEST-T.xml", suite(row("T::a", failed)), 9s);
  project.report("build/test-results/edgeTest/TEST-T.xml", suite(row("T::a")));
  project.report("ci/linux/out/TEST-U.xml", suite(row("U::a", failed)), 9s);
  project.report("ci/mac/out/TEST-U.xml", suite(row("U::a")));
  EXPECT_THAT(linesByContext(project.read().outcomes), ElementsAre("chromeTest: T::a failed", "edgeTest: T::a passed"));
  EXPECT_THAT(linesByContext(project.read({.globs = {"ci"}}).outcomes),
              ElementsAre("linux: U::a failed", "mac: U::a passed"));
}

TEST(Contexts, ExecutionsThatShareAFolderGoByTheirSuffixAndTestNgsFileJoinsTheLast) {
  const auto execution = [](const std::string& name) {
    return "<execution><id>on-" + name + "</id><goals><goal>test</goal></goals><configuration><reportNameSuffix>" +
           name + "</reportNameSuffix></configuration></execution>";
  };
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") +
                          surefirePom("<executions>" + execution("H2") + execution("PG") + "</executions>"));
  project.age(1h);
  project.report(surefireFolder + "TEST-ATest-H2.xml", suite(row("ATest(H2)::a", failed)), 5min);
  project.report(surefireFolder + "TEST-ATest-PG.xml", suite(row("ATest(PG)::a")));
  project.report(nativePath, nativeReport("ATest", call("a", "PASS")));
  const TestRunData run = project.read();
  EXPECT_THAT(linesByContext(run.outcomes), ElementsAre("H2: ATest::a failed", "PG: ATest::a passed"));
  EXPECT_EQ(run.outcomes.at(0).context().task, "on-H2");
}

results::KeptRow keptRow(const std::string& method, const std::string& test, Status status) {
  return {.className = "LoginTest", .method = method, .suiteName = "web", .testName = test, .status = status};
}

int64_t msAgo(std::chrono::seconds age) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
             (std::chrono::system_clock::now() - age).time_since_epoch())
      .count();
}

void keep(const SampleRun& project, const results::KeptReport& report) {
  project.report(surefireFolder + "autoflowview-default-test.json", results::keptFileText(report));
}

TEST(Contexts, ARerunReplacesOnlyItsOwnResultsUntilTheTaskRunsAgain) {
  const SampleRun project(loginClass + surefirePom());
  project.age(1h);
  results::KeptRow blocked = keptRow("signIn", "edge", Status::Skip);
  blocked.skippedFor = "LoginTest::open";
  const results::KeptPart earlier{
      .task = "default-test",
      .timeMs = msAgo(60s),
      .isFromOlderRun = true,
      .rows = {keptRow("open", "chrome", Status::Fail), keptRow("open", "edge", Status::Fail), blocked}};
  const results::KeptPart rerun{
      .task = "default-test", .timeMs = msAgo(30s), .rows = {keptRow("open", "chrome", Status::Pass)}};
  keep(project, {.writtenMs = msAgo(20s), .parts = {earlier, rerun}});
  project.report(surefireFolder + "TEST-LoginTest.xml", suite(row("LoginTest::open")), 25s);
  const TestRunData run = project.read();
  EXPECT_THAT(linesByContext(run.outcomes),
              ElementsAre("edge: LoginTest::open failed (older)", "chrome: LoginTest::open passed",
                          "edge: LoginTest::signIn blocked by LoginTest::open (older)"));
  EXPECT_EQ(run.outcomes.at(0).context().task, "default-test");
  EXPECT_EQ(run.outcomes.at(0).context().testName, "edge");
  EXPECT_THAT(project.verdict(), testing::StartsWith("failed"));

  project.report(surefireFolder + "TEST-LoginTest.xml", suite(row("LoginTest::open") + row("LoginTest::signIn")));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("LoginTest::open passed", "LoginTest::signIn passed"));
  EXPECT_EQ(project.verdict(), "passed");
}

TEST(Contexts, ARerunThatPassesCompletesTheEarlierRunUntilALaterRunDies) {
  const SampleRun project(loginClass + testngSource("ATest", "@Test public void a() {}") + surefirePom());
  project.age(1h);
  const results::KeptPart earlier{
      "default-test", msAgo(60s), true, "", {keptRow("open", "", Status::Pass), keptRow("signIn", "", Status::Pass)}};
  const results::KeptPart rerun{"default-test", msAgo(30s), false, "", {{.className = "ATest", .method = "a"}}};
  const results::KeptReport kept{"kept.json", ".", msAgo(20s), {earlier, rerun}};
  keep(project, kept);
  EXPECT_EQ(project.verdict(), "passed");
  project.report(surefireFolder + "TEST-ATest.xml", suite(row("ATest::a")));
  EXPECT_THAT(project.verdict(), testing::StartsWith("incomplete: 2 tests have a result only from an older run"));
  EXPECT_EQ(project.verdict({.onlyKept = std::vector{kept}}), "passed");
}

TEST(Contexts, SetUpThatAsksToBeSkippedBlocksNothingInARunOfOurs) {
  const SampleRun project(testngSource("T", "@BeforeMethod public void open() {} @Test public void pay() {}") +
                          surefirePom());
  const results::KeptRow test{.className = "T",
                              .method = "pay",
                              .status = Status::Skip,
                              .type = "org.testng.SkipException",
                              .trace = "org.testng.SkipException\n\tat T.open(T.java:2)"};
  results::KeptRow setUp = test;
  setUp.method = "open";
  setUp.isConfig = true;
  keep(project, {.writtenMs = msAgo(0s), .parts = {{.task = "default-test", .rows = {setUp, test}}}});
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::pay skipped by T::open"));
}

TEST(Contexts, ARunThatItsListenerSawCutOffIsIncomplete) {
  const SampleRun project(testngSource("LoginTest", "@Test public void open() {}") + surefirePom());
  const results::KeptPart part{
      "default-test", msAgo(0s), false, "The JVM ended early.", {keptRow("open", "", Status::Pass)}};
  keep(project, {.writtenMs = msAgo(0s), .parts = {part}});
  EXPECT_EQ(project.verdict(), "incomplete: The JVM ended early.");
}

TEST(Contexts, AFailureInOneOfSeveralUnnamedTestsFailsTheRunButNoneOfItsFlows) {
  const SampleRun project(loginClass + R"(//- web.xml
    <suite name="web" parallel="tests"><test name="chrome"><classes><class name="LoginTest"/></classes></test>
    <test name="safari"><classes><class name="LoginTest"/></classes></test></suite>)");
  const Analysis analysis = project.analyse({.paths = {"web.xml"}});
  const graph::Flow flow = graph::allFlows(analysis.scopes).at(0);
  const auto read = [&](const std::string& rows) {
    project.report("build/test-results/test/TEST-LoginTest.xml", suite(rows));
    return project.read({.paths = {"web.xml"}});
  };
  const std::string failure = row("LoginTest::open", failed) + row("LoginTest::signIn", waited);
  const TestRunData inOne = read(failure + row("LoginTest::open") + row("LoginTest::signIn"));
  EXPECT_EQ(results::summarise(inOne, analysis.scopes).verdict, results::Verdict::Failed);
  EXPECT_EQ(results::summariseFlow(inOne, flow).verdict, results::Verdict::Incomplete);
  EXPECT_THAT(results::summariseFlow(inOne, flow).whyIncomplete,
              ElementsAre("LoginTest::open failed, and the report does not say in which <test>.",
                          "LoginTest::signIn was blocked, and the report does not say in which <test>."));
  EXPECT_EQ(render::summariseStep(flow, flow.node(0), nullptr, &inOne).placeDoubt, "in this or another <test>");
  EXPECT_EQ(results::summariseFlow(read(failure + failure), flow).verdict, results::Verdict::Failed);
}

}  // namespace
}  // namespace afv::test
