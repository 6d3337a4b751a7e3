#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "features/check.hpp"
#include "features/explained_error.hpp"
#include "features/export.hpp"
#include "features/flows.hpp"
#include "features/last_run.hpp"
#include "features/marked_project.hpp"
#include "features/run.hpp"

namespace afv::features {
namespace {

using test::javaFile;
using test::MarkedProject;
using test::textsOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::Throws;

/// A Maven module `shop` with two test classes.
std::string shopModule() {
  return "//- shop/pom.xml\n<project/>\n" + javaFile("shop/src/CartTest.java", R"(public class CartTest {
    @Test public void add() {}
    @Test(dependsOnMethods = "add") public void pay() {} })") +
         javaFile("shop/src/HelpTest.java", "public class HelpTest { @Test public void read() {} }");
}

/// The reports of a run of that module, in which `pay` ends in the given XML.
std::string shopReports(const std::string& endOfPay) {
  return R"(//- shop/target/surefire-reports/TEST-TestSuite.xml
    <testsuite name="TestSuite"><testcase classname="CartTest" name="add"/><testcase classname="HelpTest" name="read"/>
    <testcase classname="CartTest" name="pay">)" +
         endOfPay + "</testcase></testsuite>";
}

TEST(GetFlows, AppliesTheUsersSettingsAndSelectors) {
  MarkedProject sample(shopModule(), {.testngVersion = "6.14.3"});
  const Flows flows = getFlows(sample.project, {}, {"pay"});
  EXPECT_EQ(flows.whole.scopes.at(0).frameworkVersion, "6.14.3");
  EXPECT_EQ(flows.whole.scopes.at(0).nodes.size(), 3U);
  EXPECT_TRUE(test::nodeOf(flows.shown(), "CartTest::add").isContext);
  EXPECT_THAT(exportFlows({flows.shown()}, "dot"), Not(HasSubstr("HelpTest")));
  EXPECT_THROW(exportFlows({flows.shown()}, "png"), UserError);
  EXPECT_EQ(getFlows(sample.project, {}, {}, Detail::OrderReasons).whole.scopes.at(0).orderReasons.size(), 3U);
}

TEST(GetFlows, ExplainsAnUnmatchedSelectorByTheFilesThatWereNotRead) {
  MarkedProject sample(shopModule() + javaFile("shop/src/Broken.java", "class Broken { @Test void a( }"));
  EXPECT_THAT(
      [&] { getFlows(sample.project, {}, {"nowhere"}); },
      Throws<ExplainedError>(Field(&ExplainedError::causes, ElementsAre(Field(&Diagnostic::code, "syntax-error")))));
}

TEST(CheckFeature, IncludesSuiteFilesAndLeavesOutDisabledCodes) {
  MarkedProject sample(shopModule() + R"(//- shop/all.xml
    <suite name="s"><test name="t"><classes><class name="CartTest"/></classes></test>
    <test name="t"><classes><class name="HelpTest"/></classes></test></suite>)");
  EXPECT_EQ(check(sample.project, {"."}).diagnostics.at(0).severity, Severity::Error);
  const std::vector<std::string> disabled = {"duplicate-test-name"};
  EXPECT_TRUE(check(sample.project, {"."}, disabled).diagnostics.empty());
}

TEST(GetLastRun, IsReadOnceForAllThatIsOpenAndCutDownToAFlow) {
  MarkedProject sample(shopModule() + shopReports("<failure message='no'/>"));
  const Flows help = getFlows(sample.project, {.paths = {"shop/src/HelpTest.java"}});
  const Flows all = widenToContents(sample.project, help);
  const TestRunData run = getLastRun(all, {.paths = all.target.paths});
  EXPECT_THAT(describeRun(run, all), HasSubstr("1 failed, 2 passed"));
  EXPECT_TRUE(coversFlows(all.target.paths, help));
  EXPECT_FALSE(coversFlows(help.target.paths, all));
  EXPECT_THAT(narrowRun(run, all.target.paths, help).outcomes,
              ElementsAre(Field(&TestOutcome::id, StepIdView("HelpTest::read"))));
}

TEST(PlanRun, TakesTheWholeModuleOfAFile) {
  MarkedProject sample(shopModule(), {.buildArguments = {"-o"}});
  const RunSources sources = getRunSources(sample.project, {.target = {.paths = {"shop/src/HelpTest.java"}}});
  EXPECT_EQ(sources.place.module, "shop");
  const PreparedRun run = planRun(sample.project, sources, {.selectors = {"pay"}});
  EXPECT_THAT(textsOf(run.plan.tests), ElementsAre("CartTest::add", "CartTest::pay"));
  EXPECT_THAT(run.plan.commands.at(0).call.arguments, testing::Contains("-o"));
}

TEST(PlanRun, ReadsOnlyTheModulesOfNamedClassesUnlessOthersMayMatter) {
  MarkedProject sample(
      "//- pom.xml\n<project/>\n//- a/pom.xml\n<project/>\n//- b/pom.xml\n<project/>\n" +
      javaFile("a/src/test/java/Base.java", "public abstract class Base { @Test public void open() {} }") +
      javaFile("a/src/test/java/ATest.java", "public class ATest extends Base {}") +
      javaFile("b/src/test/java/BTest.java", "public class BTest extends Base {}"));
  const auto pathsFor = [&](std::string selector) {
    return getRunSources(sample.project, {.selectors = {std::move(selector)}}).flows.target.paths;
  };
  EXPECT_THAT(pathsFor("ATest::open"), ElementsAre("a"));
  for (const char* selector : {"Base::open", "open", "*Test", "ATest::nope", "group:x"})
    EXPECT_THAT(pathsFor(selector), ElementsAre(".")) << selector;
}

TEST(PlanRun, SaysWhyThereAreNoTests) {
  MarkedProject sample("//- pom.xml\n<project/>");
  EXPECT_THAT(
      [&] { getRunSources(sample.project, {}); },
      Throws<ExplainedError>(Field(&ExplainedError::causes, ElementsAre(Field(&Diagnostic::code, "no-tests")))));
}

TEST(GetSuiteFile, HoldsTheSelectionOrElseEverything) {
  MarkedProject sample(shopModule());
  EXPECT_THAT(getSuiteFile(sample.project, getFlows(sample.project, {})), HasSubstr("HelpTest"));
  const std::string selected = getSuiteFile(sample.project, getFlows(sample.project, {}, {"pay"}));
  EXPECT_THAT(selected, HasSubstr(R"(<include name="add")"));
  EXPECT_THAT(selected, Not(HasSubstr("HelpTest")));
}

}  // namespace
}  // namespace afv::features
