#include <gmock/gmock.h>

#include "results/explain/digest.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string failedWith(const std::string& message) { return "<failure message='" + message + "'/>"; }

TEST(RowNames, ANameWithSpacesEndsAtAnyBracket) {
  const SampleRun project("class T { @Test void a() {} @Test void b(int n) {} @BeforeClass void up() {} }");
  // Only a class file can hold such names.
  Analysis analysis = project.analyse();
  for (TestNode& node : analysis.scopes.at(0).nodes)
    node.id = StepId("T", node.name() == "a" ? "adds (one) item" : std::string(node.name()) + " and more");
  project.report(surefireFolder + "TEST-T.xml",
                 suite(row("T::adds (one) item") + row("T::adds (one) item()") + row("T::b and more[7](1)") +
                       row("T::b and more(int)[2]") + row("T::b and more[0](7)") + row("T::up and more", failed)));
  const TestRunData run = results::readLastRun({.root = project.root()}, analysis);
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("T::adds (one) item passed x2", "T::b and more passed x3"));
  EXPECT_THAT(linesOf(run.setupFailures), ElementsAre("T::up and more failed"));
  EXPECT_THAT(linesOf(SampleRun().readOnly(row("K::pays (twice)[hunter2](1)") + row("K::pays (twice)()")).outcomes),
              ElementsAre("K::pays (twice) passed x2"));
}

TEST(RowNames, EachWayOfFailingKeepsItsMessageAndEachScenarioIsACause) {
  const SampleRun project;
  const TestRunData run = project.readOnly(
      row("T::pay[1](1)", failedWith("declined")) + row("T::pay[2](2)") + row("T::pay[3](3)", failedWith("no bank")) +
      row("T::pay[4](4)", failedWith("declined")) + row(R"(Run::runScenario["Iced tea", "Tea"](1))", failed) +
      row(R"(Run::runScenario["Cold brew", "Tea"](2))", failed));
  const Analysis analysis = project.analyse();
  std::vector<std::string> lines;
  for (const results::RootCause& cause : results::digestOf(run, analysis).causes.items)
    for (const results::PlacedFailure& failure : cause.failures)
      lines.push_back(results::nameOf(cause) + "|" + failure.where + "|" + std::string(failure.problem->message()));
  EXPECT_THAT(lines,
              ElementsAre("Cold brew||boom", "Iced tea||boom", "T::pay|2 rows|declined", "T::pay|1 row|no bank"));
  EXPECT_EQ(results::formatRows(run.outcomes.back()), "3 of 4 rows failed");
}

TEST(RowNames, FailuresThatThePlatformFoldsIntoOneRowAreEachACause) {
  const SampleRun project("class T { @Test void a() {} @AfterClass void down() {} @AfterSuite void end() {} }");
  const TestRunData run =
      project.readOnly(row("T::a") + row("TestNG::TestNG",
                                         "<error>a.OneError: busy\n\tat T.down(T.java:1)\n\tSuppressed: a.TwoError: "
                                         "gone\n\t\tat T.end(T.java:2)</error>"));
  ASSERT_THAT(linesOf(run.setupFailures), ElementsAre("T::down failed", "T::end failed"));
  EXPECT_EQ(run.setupFailures[1].failureMessage(), "gone");
  EXPECT_EQ(results::describe(results::summarise(run, project.analyse().scopes)),
            "2 tear-down failures, 1 passed in 1 ms");
}

TEST(RowNames, ASetUpThatSkipsItselfIsTheCauseEvenUnderAnUnrelatedMessage) {
  const SampleRun project("class T { @BeforeClass void up() {} @Test void a() {} }");
  const auto thrown = [](const std::string& type, const std::string& message) {
    return "><exception class='" + type + "'><message>" + message + "</message></exception></test-method>";
  };
  project.report(surefireFolder + "testng-results.xml",
                 nativeReport("T", "<test-method name='up' status='SKIP' is-config='true'" +
                                       thrown("org.testng.SkipException", "no disk") +
                                       "<test-method name='a' status='SKIP'" + thrown("a.E", "unrelated")));
  EXPECT_EQ(results::shortReasonOf(project.read().outcomes.at(0)), "skipped by up: no disk");
}

TEST(RowNames, ADataRowThatSkipsItselfIsNoRetryUnderSurefire2) {
  const SampleRun project(
      R"(class T { @DataProvider Object[][] rows() { return null; } @Test(dataProvider = "rows") void a(int n) {} })");
  EXPECT_THAT(linesOf(project.readOnly(row("T::a", "<skipped message='not this one'/>") + row("T::a")).outcomes),
              ElementsAre("T::a passed x2"));
}

TEST(RowNames, ARowThatGradlesRetryPluginRanAgainIsFlaky) {
  const auto outcomesUnder = [](const std::string& retry) {
    const SampleRun project(testngSource("T", "@Test public void a() {}") +
                            "//- build.gradle\nplugins { id 'java' }\ntest {\n useTestNG()\n" + retry + "\n}");
    project.report("build/test-results/test/TEST-T.xml", suite(row("T::a", failed) + row("T::a")));
    return linesOf(project.read().outcomes);
  };
  EXPECT_THAT(outcomesUnder("retry { maxRetries = 2 }"), ElementsAre("T::a flaky"));
  EXPECT_THAT(outcomesUnder(""), ElementsAre("T::a failed x2"));
}

std::vector<std::string> outcomesOfSums(const std::string& orderer, const std::string& rows,
                                        const std::string& settings = {}) {
  const SampleRun project(R"(//- build.gradle
plugins { id 'java' }
test { useJUnitPlatform { excludeTags 'slow' } }
//- src/test/java/T.java
import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;
)" + orderer + R"( class T {
  @ParameterizedTest void adds(int n) {} @ParameterizedTest void subtracts(int n) {} @Test void plain() {}
  @ParameterizedTest void divides(int n) {} @Disabled @ParameterizedTest void off(int n) {}
  @Tag("slow") @ParameterizedTest void roots(int n) {}
  @RepeatedTest(2) void again() {} @RepeatedTest(2) void more() {} @TestFactory Object made() { return null; } })");
  project.write("src/test/resources/junit-platform.properties", settings);
  project.report("build/test-results/test/TEST-T.xml", suite(rows));
  return linesOf(project.read().outcomes);
}

TEST(RowNames, GradlesRowsWithoutAMethodAreMatchedByTheirOrder) {
  // As Gradle 9.3.1 wrote them for JUnit 5.11.
  const std::string repeated = row("T::repetition 1 of 2") + row("T::repetition 2 of 2");
  const std::string start = row("T::off(int)", "<skipped/>") + row("T::[1] 1") + row("T::[2] 2") + row("T::x") +
                            row("T::y") + repeated + repeated + row("T::plain()");
  const auto failedIn = [](const std::string& method) {
    return row("T::[1] 1", "<failure>E\n\tat T." + method + "(T.java:2)</failure>");
  };
  const std::string last = row("T::[1] 1") + row("T::[2] 2") + row("T::[10] 10");
  EXPECT_THAT(outcomesOfSums("", start + failedIn("subtracts") + row("T::[2] 2") + last),
              ElementsAre("T::adds passed x2", "T::again passed x2", "T::divides passed x3", "T::made passed x2",
                          "T::more passed x2", "T::off skipped", "T::plain passed", "T::subtracts failed x2"));

  const auto onlyNamedRows = ElementsAre("T::off skipped", "T::plain passed");
  EXPECT_THAT(outcomesOfSums("", start + last), onlyNamedRows);
  EXPECT_THAT(outcomesOfSums("@TestMethodOrder(MethodOrderer.Random.class)", start + last + last), onlyNamedRows);
  const std::string threads = "junit.jupiter.execution.parallel.mode.default = concurrent\n";
  EXPECT_THAT(outcomesOfSums("", start + last + last, threads), testing::SizeIs(8));
  EXPECT_THAT(outcomesOfSums("", start + last + last, threads + "junit.jupiter.execution.parallel.enabled=true"),
              onlyNamedRows);
  EXPECT_THAT(outcomesOfSums("", start + last + last, "junit.jupiter.testmethod.order.default=p.Own"), onlyNamedRows);
  EXPECT_THAT(outcomesOfSums("", start + failedIn("divides") + last),
              ElementsAre("T::divides failed", "T::off skipped", "T::plain passed"));
}

std::string ideaRun(const std::string& tests) {
  return R"(<testrun duration="9" name="T"><count name="total" value="2"/>
    <config configId="TestNG" name="T"><option name="VM_PARAMETERS" value="-Dtoken=SECRET"/><test name="no"/></config>
    <root name="Default Suite" location="file:///tmp/temp-testng-customsuite.xml"/>
    <suite locationUrl="java:suite://T" name="T" status="failed">)" +
         tests + "</suite></testrun>";
}

TEST(IdeaRuns, ARunFromTheGutterReplacesOnlyTheMethodsThatItRan) {
  const SampleRun project(
      testngSource(
          "T",
          "@BeforeMethod void up() {} @Test public void a() {} @Test public void b() {} @Test public void c() {}") +
      surefirePom());
  project.age(1h);
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a", failed) + row("T::b") + row("T::c")), 60s);
  project.report("history/T - 1.xml",
                 ideaRun(R"(<test locationUrl="java:test://T/up" name="T.up" isConfig="true" status="passed"/>
    <test duration="1200" locationUrl="java:test://T/a" name="T.a" status="passed"/>)"),
                 30s);
  project.report("Test Results - T.xml",
                 ideaRun(R"(<test locationUrl="java:test://T/b[1]" name="T.b[SECRET]" status="error">
    <output type="stdout">SECRET</output><output type="stderr">SECRET
java.lang.IllegalStateException: no stock
	at T.b(T.java:2)
</output></test>)"));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a failed", "T::b failed", "T::c passed"));
  const TestRunData run = project.read({.moreGlobs = {"history"}});
  ASSERT_THAT(linesOf(run.outcomes), ElementsAre("T::a passed", "T::b failed", "T::c passed"));
  EXPECT_EQ(run.outcomes[0].durationMs, 1200);
  EXPECT_EQ(run.outcomes[1].stackTrace(), "java.lang.IllegalStateException: no stock\n\tat T.b(T.java:2)");
  EXPECT_THAT(run.diagnostics, IsEmpty());
}

TEST(IdeaRuns, ARunThatWasStoppedIsIncompleteUntilItsTestsRunAgain) {
  const SampleRun project(testngSource("T", "@Test public void a() {}") + surefirePom());
  project.age(1h);
  project.report("Test Results - T.xml",
                 ideaRun(R"(<test locationUrl="java:test://T/a" name="T.a" status="skipped"/>)"), 9s);
  EXPECT_THAT(project.verdict(), HasSubstr("was stopped"));
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a")));
  EXPECT_EQ(project.verdict(), "passed");
}

}  // namespace
}  // namespace afv::test
