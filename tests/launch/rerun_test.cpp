// `run --failed`, and the results that are kept from one run to the next. The events of each run are made up here.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>

#include "features/command_watch.hpp"
#include "launch/planned_run.hpp"
#include "results/explain/overlay.hpp"
#include "results/kept/kept_file.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

/// A class in a Chrome and an Edge `<test>`.
class Browsers {
 public:
  /// Each call is `kind method test`, with `config` after it for set-up.
  void run(const std::vector<std::string>& selectors, const std::vector<std::string>& calls, bool endsSuite = true) {
    const features::PreparedRun run = features::planRun(project_, sources_, {.selectors = selectors});
    features::CommandWatch watch(sources_.flows, run.plan, {});
    watch.begin(run.plan.commands.at(0));
    std::string records = "suiteStarted|0|\x1E";
    for (const std::string& call : calls) {
      const std::vector<std::string_view> words = split(call, ' ');
      records += fmt::format("{}|0|all.xml|all|{}|p.A::{}|{}|5|{}\x1E", words[0], words[2], words[1],
                             words.size() > 3 ? words[3] : "test", words[0] == "failed" ? "Error|broken|at A|" : "");
    }
    if (endsSuite) records += "suiteEnded|0|\x1E";
    std::ranges::replace(records, '|', '\x1F');
    std::ofstream(run.plan.eventFile) << records;
    watch.poll();
    watch.finish(false);
  }

  /// Everything passes, but for the given calls.
  void runAll(const std::vector<std::string>& exceptions) {
    std::vector<std::string> calls = exceptions;
    for (const char* test : {"chrome", "edge"}) {
      for (const char* method : {"a", "b", "c"}) {
        const std::string step = fmt::format(" {} {}", method, test);
        if (std::ranges::none_of(exceptions, [&](const std::string& call) { return contains(call, step); }))
          calls.push_back("passed" + step);
      }
    }
    run({"A"}, calls);
  }

  TestRunData lastRun() const { return features::getLastRun(sources_.flows, {}); }
  results::Verdict verdict() const { return results::summarise(lastRun(), sources_.flows.whole.scopes).verdict; }

  std::vector<std::string> toRerun(const std::vector<std::string>& selectors = {}) {
    const TestRunData last = lastRun();
    const features::PreparedRun run = features::planRun(project_, sources_, {selectors, &last});
    std::vector<std::string> tests;
    for (const launch::BuildCommand& command : run.plan.commands)
      for (const launch::Batch& batch : command.jobs.at(0).batches)
        for (const NodeIndex index : batch.selected)
          tests.push_back(fmt::format("{}@{}", batch.scope->nodes[index].name(), batch.scope->name));
    std::ranges::sort(tests);
    return tests;
  }

  SampleProject sample{
      pomFile("<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles></configuration>") +
      testFile(R"(class A { @BeforeClass void open() {} @AfterClass void close() {} @AfterGroups("db") void drop() {}
        @Test(groups = "db") void a() {} @Test(dependsOnMethods = "a") void b() {} @Test void c() {} })") +
      R"(//- all.xml
<suite name="all"><test name="chrome"><classes><class name="p.A"/></classes></test>
  <test name="edge"><classes><class name="p.A"/></classes></test></suite>)"};

 private:
  features::Project project_{sample.root(), {}};
  features::RunSources sources_ = features::getRunSources(project_, {});
};

TEST(Rerun, TakesFailedAndBlockedTestsInTheirContextButNotThoseThatSkippedThemselves) {
  Browsers browsers;
  browsers.runAll({"failed a edge", "skipped b edge", "skipped c chrome"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("a@edge", "b@edge"));
  EXPECT_THAT(browsers.toRerun({"b"}), ElementsAre("b@edge"));
  EXPECT_THAT(browsers.toRerun({"A@chrome"}), IsEmpty());
}

TEST(Rerun, TakesTheClassOfAFailureThatBlockedNothing) {
  Browsers browsers;
  browsers.runAll({"failed close chrome config"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("a@chrome", "b@chrome", "c@chrome"));
}

TEST(Rerun, RefusesAFailureOfAContextThatTheBuildDoesNotHave) {
  Browsers browsers;
  browsers.runAll({"failed c safari"});
  EXPECT_THAT([&] { browsers.toRerun(); }, ThrowsMessage<UserError>(HasSubstr("in the <test> \"safari\"")));
}

TEST(KeptResults, AFailureStaysUntilItPassesInItsOwnContext) {
  Browsers browsers;
  browsers.runAll({"failed c edge"});
  browsers.run({"c@chrome"}, {"passed c chrome"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("c@edge"));
  browsers.run({"c@edge"}, {"passed c edge"});
  EXPECT_EQ(browsers.verdict(), results::Verdict::Passed);
  EXPECT_THAT(browsers.toRerun(), IsEmpty());
  const TestRunData last = browsers.lastRun();
  EXPECT_TRUE(results::findOutcome(last.outcomes, ".", StepIdView("p.A::a"))->isFromOlderRun);
}

TEST(KeptResults, ATestThatWasBlockedIsStillToBeRunOnceItsCauseIsMended) {
  Browsers browsers;
  browsers.runAll({"failed a edge", "skipped b edge"});
  browsers.run({"a@edge"}, {"passed a edge"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("b@edge"));
  browsers.runAll({"failed open edge config", "skipped a edge", "skipped b edge", "skipped c edge"});
  browsers.run({"c@edge"}, {"passed open edge config", "passed c edge"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("a@edge", "b@edge"));
  EXPECT_NE(browsers.verdict(), results::Verdict::Passed);
}

TEST(KeptResults, AnOldPassDoesNotStandInForATestThatEndedTheJvm) {
  Browsers browsers;
  browsers.runAll({});
  browsers.run({"b"}, {"passed a chrome", "started b chrome"}, false);
  browsers.run({"c"}, {"passed c chrome", "passed c edge"});
  EXPECT_THAT(browsers.toRerun(), ElementsAre("b@chrome"));
}

TEST(KeptResults, NorForATestThatWasAskedForAndNeverReached) {
  Browsers browsers;
  browsers.runAll({});
  browsers.run({"a", "c"}, {"started a chrome"}, false);
  EXPECT_THAT([&] { browsers.toRerun({"c"}); }, ThrowsMessage<UserError>(HasSubstr("the last run is incomplete")));
  browsers.run({"a"}, {"passed a chrome", "passed a edge"});
  EXPECT_EQ(browsers.verdict(), results::Verdict::Incomplete);
}

TEST(KeptResults, AFailedTearDownOfAGroupOutlastsARunOfAnotherTestOfItsClass) {
  Browsers browsers;
  browsers.runAll({"failed drop chrome config"});
  browsers.run({"c"}, {"passed c chrome", "passed c edge"});
  EXPECT_EQ(browsers.verdict(), results::Verdict::Failed);
}

TEST(Rerun, NothingFailedIsNotSaidOfARunThatIsIncomplete) {
  Browsers browsers;
  browsers.run({"c"}, {"passed c chrome", "passed c edge"});
  EXPECT_THAT([&] { browsers.toRerun(); }, ThrowsMessage<UserError>(HasSubstr("the last run is incomplete")));
}

TEST(KeptResults, AFileThatCannotBeReadIsNamedAndTheRunIsNotGreen) {
  for (const auto& [text, why] : {std::pair{R"({"formatVersion": 2})", "later release"}, {"{\"runs", "damaged"}}) {
    const Browsers browsers;
    browsers.sample.write("target/surefire-reports/autoflowview-default-test.json", text);
    EXPECT_THAT(browsers.lastRun().diagnostics, testing::Contains(Field(&Diagnostic::message, HasSubstr(why))));
    EXPECT_EQ(browsers.verdict(), results::Verdict::Incomplete);
  }
}

// Users have files of this format, so this text must never change.
TEST(KeptResults, FormatVersion1IsReadWhole) {
  const std::string text =
      R"({"formatVersion":1,"writtenMs":30,"runs":[{"task":"t","timeMs":10,"older":true,"rows":[)"
      R"({"class":"p.A","method":"a","status":"pass"}]},{"task":"t","timeMs":20,"whyIncomplete":"Cut.","rows":[)"
      R"({"class":"p.A","method":"b","suite":"s","test":"edge","status":"skip","configuration":true,"retried":true,)"
      R"("microseconds":7,"type":"E","message":"m","trace":"at","scenario":"pay","skippedFor":"p.A::a"}]}]})"
      "\n";
  EXPECT_EQ(results::keptFileText(results::parseKeptFile(text)), text);
}

}  // namespace
}  // namespace afv::test
