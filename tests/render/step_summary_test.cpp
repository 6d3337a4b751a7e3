// The terminal, the pictures and the panel's data say the same about a step, also where a method has several roles.

#include "render/step_summary.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "graph/selector.hpp"
#include "render/diagram/dot.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/diagram/palette.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/panel_data.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/results.hpp"
#include "results/sample_run.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The first line that holds `text`; empty if there is none.
std::string lineWith(const std::string& output, const std::string& text) {
  for (const std::string_view line : splitLines(output))
    if (contains(line, text)) return std::string(line);
  return {};
}

struct PanelCard {
  std::string name;  ///< With its annotation if it is set-up or tear-down.
  std::string statusLine;
  std::string tone;
};

std::vector<PanelCard> panelCardsOf(const View& view) {
  const nlohmann::json data = nlohmann::json::parse(panelData(view));
  std::vector<PanelCard> cards;
  for (const nlohmann::json& card : data.at("flows").at(0).at("cards")) {
    const nlohmann::json& named =
        card.contains("method") ? data.at("methods").at(card.at("method").get<size_t>()) : card;
    PanelCard& shown = cards.emplace_back(PanelCard{named.value("name", "") + card.value("config", "")});
    if (!card.contains("status")) continue;
    const nlohmann::json& status = data.at("statuses").at(card.at("status").get<size_t>());
    shown.statusLine = status.value("word", "");
    shown.tone = status.value("tone", "");
    const nlohmann::json result = card.value("result", nlohmann::json::object());
    if (result.contains("blocker")) shown.statusLine += " by " + result.at("blocker").value("text", "");
    for (const std::string& remark : result.value("remarks", std::vector<std::string>()))
      shown.statusLine += " · " + remark;
  }
  return cards;
}

std::vector<std::string> panelLinesOf(const View& view) {
  std::vector<std::string> lines;
  for (const PanelCard& card : panelCardsOf(view)) lines.push_back(card.name + ": " + card.statusLine);
  return lines;
}

struct ExpectedStatus {
  std::string step;
  std::string mark;
  std::string line;
  Tone tone;
};

void expectInTerminal(const View& view, const ExpectedStatus& expected) {
  const std::string plain = lineWith(flowsText(view, {.columns = 200}), " " + expected.step + " ");
  EXPECT_THAT(plain, HasSubstr(expected.mark));
  EXPECT_THAT(plain, testing::EndsWith("  " + expected.line));
  const std::vector<std::string> colourCodes = {"31m", "33m", "32m", "[2m"};
  EXPECT_THAT(flowsText(view, {.hasColour = true, .columns = 200}),
              HasSubstr(colourCodes.at(static_cast<size_t>(expected.tone)) +
                        expected.line.substr(0, expected.line.find(" · "))));
}

void expectInPictures(const View& view, const ExpectedStatus& expected) {
  const std::string_view colour = tintOf(expected.tone).line;
  EXPECT_THAT(lineWith(svg(view), ">" + expected.step + "<"),
              HasSubstr(fmt::format("fill:{}\">{} {}<", colour, expected.mark, expected.line)));

  const std::string dotNode = lineWith(dot(view), expected.step + "\\n" + expected.line + "\"");
  EXPECT_NE(dotNode, "");
  EXPECT_EQ(contains(dotNode, fmt::format(" color=\"{}\"", colour)), expected.tone != Tone::Muted);

  const std::string chart = mermaid(view);
  const std::string node = lineWith(chart, expected.step + "<br>");
  const std::string words = expected.line.substr(0, expected.line.find(':'));  // Mermaid spells a colon as a code.
  ASSERT_THAT(node, HasSubstr("<br>" + words));
  const std::string id(trim(node.substr(0, node.find('('))));
  const std::string style =
      fmt::format("stroke:{},fill:{},color:{}\n  class {} ", colour, tintOf(expected.tone).fill, textColour, id);
  EXPECT_EQ(contains(chart, style), expected.tone != Tone::Muted);
}

void expectInPanel(const View& view, const ExpectedStatus& expected) {
  const std::vector<std::string> toneNames = {"failed", "warning", "passed", "muted"};
  EXPECT_THAT(panelCardsOf(view), testing::Contains(testing::FieldsAre(
                                      expected.step, expected.line, toneNames.at(static_cast<size_t>(expected.tone)))));
}

TEST(StepSummary, AllFormatsGiveAStepTheSameWordsMarkAndTone) {
  const test::SampleRun project(R"(public class Sample {
    @Test public void good() {}
    @Test public void bad() {}
    @Test(dependsOnMethods = "bad") public void late() {}
    @Test public void shy() {}
    @Test public void shaky() {}
    @Test public void idle() {}
    @Test(enabled = false) public void retired() {}
    @Test(dependsOnMethods = "gone") public void lost() {}
  })");
  const TestRunData run = project.readOnly(
      test::row("Sample::good") + test::row("Sample::bad", "<failure/>", "") + test::row("Sample::bad", "", "") +
      test::row("Sample::late", test::waited) + test::row("Sample::shy", "<skipped/>", "2") +
      test::row("Sample::shaky", "<flakyFailure message='once'/>") + test::row("Sample::retired", "<skipped/>"));
  const Analysis analysis = project.analyse();
  const View view{analysis, &run};
  for (const ExpectedStatus& expected : std::vector<ExpectedStatus>{
           {"good", "✓", "passed · 1 ms", Tone::Passed},
           {"bad", "✗", "failed · 1 of 2 rows failed", Tone::Failed},
           {"late", "⊘", "blocked by bad", Tone::Warning},
           {"shy", "–", "skipped", Tone::Muted},
           {"shaky", "≈", "flaky · 1 ms", Tone::Warning},
           {"idle", "○", "not run", Tone::Muted},
           {"retired", "◌", "disabled", Tone::Muted},
           {"gone", "?", "not found", Tone::Failed},
       }) {
    SCOPED_TRACE(expected.step);
    expectInTerminal(view, expected);
    expectInPictures(view, expected);
    expectInPanel(view, expected);
  }
}

TEST(StepSummary, ABlockerOfAnotherClassIsNamedWithItsClass) {
  const test::SampleRun project(R"(public class Sample { @Test(dependsOnGroups = "g") public void late() {} }
//- Up.java
    public class Up { @org.testng.annotations.Test(groups = "g") public void bad() {} })");
  const TestRunData run =
      project.readOnly(test::row("Up::bad", test::failed) + test::row("Sample::late", test::waited));
  const Analysis analysis = project.analyse();
  const ExpectedStatus expected{"late", "⊘", "blocked by Up::bad", Tone::Warning};
  expectInTerminal({analysis, &run}, expected);
  expectInPictures({analysis, &run}, expected);
  expectInPanel({analysis, &run}, expected);
}

TEST(StepSummary, AStubThatMayExistRaisesNoAlarm) {
  const Analysis analysis =
      test::SampleProject(
          R"(public class Sample extends org.acme.Base { @Test(dependsOnMethods = "far") public void a() {} })")
          .analyse();
  const ExpectedStatus expected{"far", "?", "unknown", Tone::Muted};
  expectInTerminal({analysis}, expected);
  expectInPictures({analysis}, expected);
  expectInPanel({analysis}, expected);
}

TEST(StepSummary, ARunIsBlockedOnlyIfNothingInItFailed) {
  EXPECT_EQ(stateOfRun({.verdict = results::Verdict::Failed, .blocked = 1, .passed = 1}), DisplayState::Blocked);
  EXPECT_EQ(stateOfRun({.verdict = results::Verdict::Failed, .blocked = 1, .unmatchedFailures = 1}),
            DisplayState::Failed);
  EXPECT_EQ(stateOfRun({.verdict = results::Verdict::Incomplete, .passed = 1}), DisplayState::NotRun);
}

class SeveralRoles : public testing::Test {
 protected:
  TestRunData runOf(const std::string& rows) const {
    project.report(test::surefireFolder + "testng-results.xml", test::nativeReport("Sample", rows));
    return project.read();
  }

  static std::string methodRow(std::string_view name, std::string_view status, bool isConfig = false) {
    return fmt::format(
        "<test-method name='{}' status='{}' is-config='{}'><exception class='a.Oops'><message>boom"
        "</message></exception></test-method>",
        name, status, isConfig);
  }

  Analysis selected(const std::string& selector) const {
    return graph::narrow(analysis, graph::select(analysis.scopes, std::vector{selector}));
  }

  test::SampleRun project{R"(public class Sample {
    @BeforeMethod @AfterMethod @AfterClass(enabled = false) public void reset() {}
    @Test @BeforeClass public void open() {}
    @Test(dependsOnMethods = "open") public void pay() {}
    @Test public void view() {}
  })"};
  Analysis analysis = project.analyse();
};

TEST_F(SeveralRoles, ATestsResultIsNotThatOfItsSetUpCard) {
  const TestRunData run =
      runOf(methodRow("open", "PASS", true) + methodRow("open", "FAIL") + methodRow("view", "PASS"));
  const View shown{analysis, &run};
  EXPECT_THAT(panelLinesOf(shown),
              ElementsAre("open@BeforeClass: ", "reset@BeforeMethod: ", "open: failed", "view: passed", "pay: not run",
                          "reset@AfterMethod: ", "reset@AfterClass: disabled"));
  EXPECT_THAT(lineWith(flowsText(shown, {}), "before class"), testing::EndsWith(" open"));
  EXPECT_THAT(lineWith(svg(shown), "@BeforeClass"), Not(HasSubstr("failed")));
  EXPECT_THAT(lineWith(mermaid(shown), "BeforeClass open"), Not(HasSubstr("failed")));
  EXPECT_THAT(flowsText(shown, {}), HasSubstr("Sample  1 failed, 1 passed, 1 not run\n"));
}

TEST_F(SeveralRoles, ATestThatFailedAsSetUpBlocksItself) {
  const TestRunData run =
      runOf(methodRow("open", "FAIL", true) + methodRow("open", "SKIP") + methodRow("view", "SKIP"));
  const View shown{analysis, &run};
  EXPECT_THAT(panelLinesOf(shown),
              testing::IsSupersetOf({"open@BeforeClass: failed", "open: blocked by open", "view: blocked by open"}));
  EXPECT_THAT(flowsText(shown, {}), HasSubstr("Sample  1 set-up failure, 2 blocked, 1 not run\n"));
  EXPECT_THAT(resultsText(shown, {}), HasSubstr("Sample::open  blocked 2 tests  set-up\n"));
}

TEST_F(SeveralRoles, AFailureCountsOnceAndShowsOnEachRoleThatIsCalled) {
  const TestRunData run = runOf(methodRow("reset", "FAIL", true));
  const View shown{analysis, &run};
  EXPECT_THAT(panelLinesOf(shown),
              testing::IsSupersetOf({"reset@BeforeMethod: failed · in one of its roles",
                                     "reset@AfterMethod: failed · in one of its roles", "reset@AfterClass: disabled"}));
  EXPECT_THAT(flowsText(shown, {}), HasSubstr("Sample  1 set-up or tear-down failure, 3 not run\n"));
  EXPECT_THAT(lineWith(flowsText(shown, {}), "after each"), testing::EndsWith("✗ failed · in one of its roles"));
  EXPECT_THAT(mermaid(shown), HasSubstr("AfterMethod reset#58; failed · in one of its roles"));
}

TEST_F(SeveralRoles, ASelectionKeepsAnotherTestOnlyAsSetUp) {
  const Analysis narrowed = selected("view");
  EXPECT_THAT(panelLinesOf({narrowed}), ElementsAre("open@BeforeClass: ", "reset@BeforeMethod: ", "view: enabled",
                                                    "reset@AfterMethod: ", "reset@AfterClass: disabled"));
  const Scope& scope = narrowed.scopes.at(0);
  std::vector<std::string_view> calls;
  calls.reserve(scope.lifecycle.size());
  for (const Call& call : scope.lifecycle) calls.push_back(scope.nodes[call.node].name());
  EXPECT_THAT(calls, ElementsAre("open", "reset", "view", "reset"));
  EXPECT_EQ(scope.order.size(), 1U);
}

TEST_F(SeveralRoles, APrerequisiteThatIsAlsoSetUpStaysOutOfTheTotals) {
  const TestRunData run = runOf(methodRow("open", "PASS") + methodRow("pay", "PASS"));
  const Analysis narrowed = selected("pay");
  EXPECT_THAT(panelLinesOf({narrowed, &run}), testing::IsSupersetOf({"open@BeforeClass: ", "open: passed"}));
  EXPECT_THAT(flowsText({narrowed, &run}, {}), HasSubstr("Sample  1 passed\n"));
}

}  // namespace
}  // namespace afv::render
