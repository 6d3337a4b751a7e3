#include <gmock/gmock.h>

#include "results/explain/digest.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string twoClasses = testngSource("ATest", "@Test(groups = \"smoke\") public void a() {}") +
                               testngSource("BTest", "@Test public void b() {}");
const std::string compileRecord =
    "target/maven-status/maven-compiler-plugin/testCompile/default-testCompile/inputFiles.lst";

void reportPass(const SampleRun& project, const std::string& id, std::chrono::seconds age = {}) {
  project.report(surefireFolder + "TEST-" + id.substr(0, id.find(':')) + ".xml", suite(row(id)), age);
}

std::vector<std::string> verdictsOfFlows(const SampleRun& project) {
  const TestRunData run = project.read();
  const Analysis analysis = project.analyse();
  std::vector<std::string> verdicts;
  for (const graph::Flow& flow : graph::allFlows(analysis.scopes))
    verdicts.emplace_back(toString(results::summariseFlow(run, flow).verdict));
  return verdicts;
}

TEST(RunVerdict, ATestWithoutAResultCountsOnlyIfTheTaskRunsIt) {
  const SampleRun project(twoClasses + testngSource("SlowIT", "@Test public void c() {}") + surefirePom());
  reportPass(project, "ATest::a");
  EXPECT_EQ(project.verdict(), "incomplete: 1 test that `mvn test` runs has no result: BTest::b.");
  EXPECT_THAT(verdictsOfFlows(project), ElementsAre("passed", "incomplete", "incomplete"));
  reportPass(project, "BTest::b");
  EXPECT_EQ(project.verdict(), "passed");
}

TEST(RunVerdict, ResultsThatFitAProfileExactlyAreHeldAgainstItOnceTheRunHasEnded) {
  const SampleRun project(
      twoClasses +
      surefirePom(
          "",
          R"(<profiles><profile><id>smoke</id><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
    <configuration><groups>smoke</groups></configuration></plugin></plugins></build></profile></profiles>)"));
  reportPass(project, "ATest::a");
  EXPECT_EQ(project.verdict(),
            "incomplete: 1 test has no result: BTest::b. The build may leave it out, because the results would be "
            "complete with -Psmoke.");
  project.report(surefireFolder + "testng-results.xml", nativeReport("ATest", "<test-method name='a' status='PASS'/>"));
  EXPECT_EQ(project.verdict(), "passed");
  EXPECT_EQ(project.read().outcomes.at(0).context().profile, "smoke");
}

TEST(RunVerdict, ReportsFromBeforeMavensLastBuildAreOlderUnlessItOnlyPackaged) {
  const SampleRun project(twoClasses + surefirePom());
  project.age(1h);
  reportPass(project, "ATest::a", 30s);
  reportPass(project, "BTest::b", 30s);
  project.report(compileRecord, "", 40s);
  EXPECT_EQ(project.verdict(), "passed");
  project.report(compileRecord, "", 20s);
  EXPECT_THAT(project.verdict(), StartsWith("incomplete: Maven's last build of the project wrote no report"));
  project.report("target/shop.jar", "", 15s);
  EXPECT_EQ(project.verdict(), "passed");
  reportPass(project, "ATest::a");
  EXPECT_EQ(project.verdict(), "incomplete: 1 test has a result only from an older run: BTest::b.");
}

TEST(RunVerdict, AResultThatIsOlderThanItsSourceIsNeitherAPassNorAFailure) {
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") + surefirePom());
  project.age(1h);
  std::filesystem::last_write_time(project.root() / "src/test/java/ATest.java",
                                   std::filesystem::file_time_type::clock::now());
  for (const std::string& result : {std::string(), failed}) {
    project.report(surefireFolder + "TEST-ATest.xml", suite(row("ATest::a", result)), 20s);
    EXPECT_EQ(project.verdict(), "incomplete: 1 result is older than its source: ATest::a.");
  }
}

TEST(RunVerdict, AFreshCheckoutIsNoChangeSinceTheReportsOfAnEarlierJob) {
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") + surefirePom());
  project.report("shards/1/" + surefireFolder + "TEST-ATest.xml", suite(row("ATest::a", failed)), 1h);
  EXPECT_EQ(project.verdict({.globs = {"shards"}}), "failed");
  std::filesystem::remove_all(project.root() / "shards");
  reportPass(project, "ATest::a", 1h);
  EXPECT_EQ(project.verdict(), "passed");
  project.report(compileRecord, "", 2h);
  EXPECT_THAT(project.verdict(), StartsWith("incomplete"));
}

TEST(RunVerdict, OnlyADumpThatIsNewerThanTheReportsAndHoldsAnErrorCounts) {
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") + surefirePom());
  project.age(1h);
  reportPass(project, "ATest::a", 10s);
  const std::string dump = surefireFolder + "2027-jvmRun1.dump";
  const std::string error =
      "# Created at 2027\norg.testng.TestNGException: \nCannot instantiate\n\tat a.B.c(B.java:1)\n";
  project.report(dump, error, 20s);
  EXPECT_EQ(project.verdict(), "passed");
  project.report(dump, "# Created at 2027\nSurefire is going to kill self fork JVM.\n");
  EXPECT_EQ(project.verdict(), "passed");
  project.report(dump, error);
  EXPECT_EQ(project.verdict(), "incomplete: The tests were stopped by an error.");
  EXPECT_EQ(project.read().gaps.at(0).error->message(), "Cannot instantiate");
}

TEST(RunVerdict, AFlowIsJudgedByItsOwnReportAndItsOwnClass) {
  const SampleRun project(twoClasses + testngSource("CTest", "@Test public void c() {}") + surefirePom());
  project.report(surefireFolder + "TEST-ATest.xml", "<testsuite>" + row("ATest::a"));
  project.report(surefireFolder + "TEST-BTest.xml", suite(row("BTest::b") + row("BTest::", failed)));
  reportPass(project, "CTest::c");
  EXPECT_THAT(verdictsOfFlows(project), ElementsAre("incomplete", "failed", "passed"));
  EXPECT_THAT(project.verdict({.paths = {"src/test/java/ATest.java"}}),
              HasSubstr("incomplete: The report TEST-ATest.xml is cut off"));
  EXPECT_EQ(project.verdict({.paths = {"src/test/java/CTest.java"}}), "passed");
}

TEST(RunVerdict, AnEmptyDataProviderIsNoGapOnceTestNgHasEnded) {
  const SampleRun project(
      testngSource("ATest", R"(@Test public void a() {} @DataProvider Object[][] none() { return null; }
    @Test(dataProvider = "none") public void b(int n) {})") +
      surefirePom());
  reportPass(project, "ATest::a");
  EXPECT_THAT(project.verdict(), StartsWith("incomplete"));
  project.report(surefireFolder + "testng-results.xml", nativeReport("ATest", "<test-method name='a' status='PASS'/>"));
  EXPECT_EQ(project.verdict(), "passed");
}

TEST(RunVerdict, AClassThatGradleNeverSawEndIsIncomplete) {
  const SampleRun project("class T { @Test void a() {} }");
  project.report("build/test-results/test/TEST-T.xml", suite(row("T::a")));
  for (const char result : {'\0', '\2'}) {
    const std::string ofClass = std::string(1, '\0') + "\x82T\x80\x82T" + result;
    project.report("build/test-results/test/binary/results-generic.bin",
                   ofClass + "\x96Gradle Test Run :test\x80\x80" + std::string(20, '\0'));
    EXPECT_EQ(project.verdict(), result == 0 ? "passed" : "incomplete: The JVM ended while T was running.");
  }
}

TEST(RunVerdict, ReportsAreFoundWhereThePomPutsThem) {
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") +
                          surefirePom("<configuration><reportsDirectory>out/junit</reportsDirectory></configuration>"));
  project.report("out/junit/TEST-ATest.xml", suite(row("ATest::a", failed)));
  EXPECT_EQ(project.verdict(), "failed");
}

const std::string failsafePlugin = R"(</plugin><plugin><artifactId>maven-failsafe-plugin</artifactId>
  <version>3.5.6</version><executions><execution><goals><goal>integration-test</goal></goals></execution></executions>)";
const std::string unitAndIntegrationTest =
    testngSource("ATest", "@Test public void a() {}") + testngSource("SlowIT", "@Test public void c() {}");

std::string verdictWith(const SampleRun& project, std::vector<std::string> buildArguments) {
  const Analysis analysis = project.analyse({.buildArguments = std::move(buildArguments)});
  const TestRunData run = results::readLastRun({.root = project.root()}, analysis);
  return std::string(toString(results::summarise(run, analysis.scopes).verdict));
}

TEST(RunVerdict, APassSaysWhichTaskItDoesNotCover) {
  const SampleRun project(unitAndIntegrationTest + surefirePom(failsafePlugin));
  reportPass(project, "ATest::a");
  EXPECT_EQ(project.verdict(), "passed");
  EXPECT_THAT(results::digestOf(project.read(), project.analyse()).caveats,
              ElementsAre("The verdict does not cover 1 test of tasks that left no reports, such as `mvn verify`."));
  EXPECT_EQ(verdictWith(project, {"verify"}), "incomplete");
}

TEST(RunVerdict, ABuildThatWentOnToPackageShouldHaveRunItsIntegrationTests) {
  const SampleRun project(unitAndIntegrationTest + surefirePom(failsafePlugin));
  project.age(1h);
  project.report(compileRecord, "", 40s);
  reportPass(project, "ATest::a", 30s);
  project.report("target/shop.jar", "", 20s);
  EXPECT_EQ(project.verdict(), "incomplete: 1 test that `mvn verify` runs has no result: SlowIT::c.");
  EXPECT_EQ(verdictWith(project, {"package"}), "passed");
  EXPECT_EQ(verdictWith(project, {"-DskipITs"}), "passed");
  // This jar is of a later build, which skipped all tests.
  project.report(compileRecord, "", 25s);
  EXPECT_EQ(project.verdict(), "passed");
  project.report(compileRecord, "", 40s);
  project.report("target/failsafe-reports/TEST-SlowIT.xml", suite(row("SlowIT::c")));
  EXPECT_EQ(project.verdict(), "passed");
}

TEST(RunVerdict, AnotherExecutionInTheSamePhaseShouldHaveRun) {
  const SampleRun project(unitAndIntegrationTest + surefirePom(R"(<executions><execution><id>slow</id>
    <goals><goal>test</goal></goals><configuration><includes><include>*IT</include></includes>
    <reportsDirectory>target/slow</reportsDirectory></configuration></execution></executions>)"));
  reportPass(project, "ATest::a");
  EXPECT_EQ(project.verdict(), "incomplete: 1 test that `mvn test` runs has no result: SlowIT::c.");
}

TEST(RunVerdict, ATaskThatRanInOneModuleShouldHaveRunInTheOthers) {
  std::string files = "//- settings.gradle\ninclude 'a', 'b'\n";
  for (const std::string module : {"a", "b"}) {
    files += "//- " + module + "/build.gradle\nplugins { id 'java' }\ntest { useTestNG() }\n" +
             "tasks.register('again', Test) { useTestNG(); testClassesDirs = sourceSets.test.output.classesDirs }\n";
    files += "//- " + module + "/src/test/java/T.java\npublic class T { @org.testng.annotations.Test void t() {} }\n";
  }
  const SampleRun project(files);
  const auto pass = [&](const std::string& module, const std::string& task, std::chrono::seconds age = {}) {
    project.report(module + "/build/test-results/" + task + "/TEST-T.xml", suite(row("T::t")), age);
  };
  project.age(48h);
  pass("a", "test");
  pass("b", "test");
  pass("a", "again", 24h);
  EXPECT_EQ(project.verdict(), "passed");
  EXPECT_EQ(verdictWith(project, {":b:again"}), "incomplete");
  pass("a", "again");
  EXPECT_EQ(project.verdict(), "incomplete: 1 test that `gradle :b:again` runs has no result: T::t.");
}

TEST(RunVerdict, TheShardsOfARunMayBeHoursApart) {
  const SampleRun project(testngSource("ATest", "@Test public void a() {}") +
                          testngSource("BTest", "@Test public void b() {}") + surefirePom());
  project.age(9h);
  project.report("shards/1/" + surefireFolder + "TEST-ATest.xml", suite(row("ATest::a")), 5h);
  project.report("shards/2/" + surefireFolder + "TEST-BTest.xml", suite(row("BTest::b")));
  EXPECT_EQ(project.verdict({.globs = {"shards"}}), "passed");
}

}  // namespace
}  // namespace afv::test
