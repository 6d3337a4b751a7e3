#include <fmt/core.h>
#include <gmock/gmock.h>

#include "launch/planned_run.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

const std::string chainOfThree = R"(class ChainTest {
  @Test void c() {}
  @Test(dependsOnMethods = "c") void b() {}
  @Test(dependsOnMethods = "b") void a() {}
  @Test(dependsOnMethods = "a") void later() {}
  @Test(enabled = false) void off() {}
})";

std::string surefireWith(const std::string& settings, const std::string& version = "3.5.6") {
  return fmt::format("<version>{}</version><configuration>{}</configuration>", version, settings);
}

const std::string withSuite = surefireWith("<suiteXmlFiles><f>all.xml</f></suiteXmlFiles>");

const std::string& mavenOrdersOf(const PlannedRun& run) { return run.stored.at("maven-0/autoflowview-tasks.xml"); }

TEST(MavenPlan, StartsTheBuildAsItIsAndHasTheListenerKeepAStepWithItsPrerequisites) {
  PlannedRun run(pomFile() + testFile(chainOfThree));
  EXPECT_THAT(test::textsOf(run.plan({"a"}).tests), ElementsAre("p.ChainTest::c", "p.ChainTest::b", "p.ChainTest::a"));
  EXPECT_EQ(run.commands({"a"}), "mvn test -Dmaven.ext.class.path=/store/maven-0");
  EXPECT_EQ(run.keptSteps(), "\t\tp.ChainTest::c\tp.ChainTest::b\tp.ChainTest::a\n");
  EXPECT_THAT(mavenOrdersOf(run), AllOf(HasSubstr("<param>/store/testng</param>"), Not(HasSubstr("<test")),
                                        Not(HasSubstr("roups")), Not(HasSubstr("suiteXmlFiles"))));
  EXPECT_TRUE(run.stored.contains("testng/META-INF/services/org.testng.ITestNGListener"));
}

TEST(MavenPlan, RefusesWhatCannotRun) {
  PlannedRun run(pomFile() + testFile(chainOfThree));
  EXPECT_THAT([&] { run.plan({"off"}); }, ThrowsMessage<UserError>("p.ChainTest::off does not run (disabled)"));
  EXPECT_THAT(run.plan({"off", "c"}).notes, ElementsAre(HasSubstr("off does not run")));
  EXPECT_THAT([] { PlannedRun(testFile(chainOfThree)).plan({"a"}); },
              ThrowsMessage<UserError>(HasSubstr("belongs to no build")));
}

TEST(MavenPlan, RunsAModuleInItsReactorThroughTheWrapper) {
  PlannedRun run(R"(//- mvnw
//- mvnw.cmd
//- all/.mvn/maven.config
-Dmaven.ext.class.path=own.jar
//- all/pom.xml
<project><modules><module>services</module></modules></project>
//- all/services/pom.xml
<project><modules><module>web/pom.xml</module></modules></project>
//- all/services/web/pom.xml
<project><parent><artifactId>outside</artifactId></parent></project>
)" + testFile(chainOfThree, "all/services/web/src/test/java"),
                 {"-o", "clean"});
  run.inputs.isExecutable = [](std::string_view) { return true; };
  EXPECT_EQ(run.commands({"c"}),
            "../mvnw clean test -pl services/web -am -o -Dmaven.ext.class.path=/store/maven-0:own.jar");
  EXPECT_EQ(run.plan({"c"}).commands[0].call.folder, "all");
  run.inputs.isExecutable = [](std::string_view) { return false; };
  EXPECT_THAT(run.commands({"c"}), StartsWith("sh ../mvnw "));
  run.inputs.isWindows = true;
  EXPECT_THAT(run.commands({"c"}), AllOf(StartsWith("..\\mvnw.cmd "), EndsWith(";own.jar")));
}

const std::string failsafe = R"(<plugin><artifactId>maven-failsafe-plugin</artifactId><version>3.5.6</version>
  <configuration><includes><i>**/B*.java</i></includes></configuration>
  <executions><execution><goals><goal>integration-test</goal></goals></execution></executions></plugin>)";

TEST(MavenPlan, TakesTheUsualCommandOfATestUnlessAContextIsNamed) {
  PlannedRun run(pomFile("<version>3.5.6</version>", failsafe) +
                 testFile("class BIT { @Test void b() {} } class BothTest { @Test void both() {} }"));
  EXPECT_THAT(run.commands({"b"}), StartsWith("mvn verify "));
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr(R"(plugin="maven-failsafe-plugin" id="default")"));
  EXPECT_THAT(run.commands({"both"}), AllOf(StartsWith("mvn test "), Not(HasSubstr("\n"))));
  EXPECT_THAT(run.plan({"both"}).notes, ElementsAre(HasSubstr("end the selector in @default ")));
  EXPECT_THAT(run.commands({"both@default"}), StartsWith("mvn verify "));
}

const std::string twoBrowsers = R"(//- all.xml
<suite name="all"><parameter name="password" value="open-sesame"/>
  <test name="chrome"><classes><class name="p.Page"/></classes></test>
  <test name="edge@qa"><classes><class name="p.Page"/></classes></test></suite>)";
const std::string pageAndOthers = R"(
  class Page { @Test void open() {} @Test(dependsOnMethods = "open", groups = "@smoke") void read() {} }
  class Boot { @BeforeSuite void start() {} }
  class Unlisted { @BeforeClass(groups = "wipe") void wipe() {} @BeforeClass(groups = "slow") void own() {}
    @Test(groups = "slow") void alone() {} @Test void other() {} })";

TEST(MavenPlan, KeepsAStepInEachTestOfTheSuiteOrInTheNamedOne) {
  PlannedRun run(pomFile(withSuite) + testFile(pageAndOthers) + twoBrowsers);
  run.plan({"group:@smoke"});
  EXPECT_EQ(run.keptSteps(),
            "/all.xml\tchrome\tp.Page::open\tp.Page::read\n\t\tp.Page::read\n"
            "/all.xml\tedge@qa\tp.Page::open\tp.Page::read\n\t\tp.Page::read\n");
  for (const char* selector : {"open@edge@qa", "open@default-test/edge@qa"}) {
    run.plan({selector});
    EXPECT_EQ(run.keptSteps(), "/all.xml\tedge@qa\tp.Page::open\n");
  }
  for (const auto& [name, text] : run.stored) EXPECT_THAT(text, Not(HasSubstr("open-sesame"))) << name;
  EXPECT_THAT([&] { run.plan({"open@safari"}); }, ThrowsMessage<UserError>(EndsWith(R"(in "chrome", "edge@qa")")));
}

TEST(MavenPlan, TellsSuiteFilesOfOneNameApart) {
  const std::string suite =
      R"(<suite name="s"><test name="t"><classes><class name="p.Page"/></classes></test></suite>)";
  PlannedRun run(pomFile(surefireWith("<suiteXmlFiles><f>x/a/s.xml</f><f>x/b/s.xml</f></suiteXmlFiles>")) +
                 testFile(pageAndOthers) + "//- x/a/s.xml\n" + suite + "\n//- x/b/s.xml\n" + suite);
  run.plan({"open@t"});
  EXPECT_EQ(run.keptSteps(), "/a/s.xml\tt\tp.Page::open\n/b/s.xml\tt\tp.Page::open\n");
}

TEST(MavenPlan, AStepThatNoTaskRunsGoesAloneWithItsOwnSetUp) {
  PlannedRun run(pomFile(surefireWith("<suiteXmlFiles><f>all.xml</f></suiteXmlFiles>"
                                      "<excludedGroups>wipe,slow</excludedGroups>")) +
                 testFile(pageAndOthers) + twoBrowsers);
  EXPECT_THAT(run.plan({"alone"}).notes,
              ElementsAre(StartsWith("no task of the build runs p.Unlisted::alone (no suite lists its class)")));
  EXPECT_THAT(run.stored.at("job-0/suite.xml"), AllOf(HasSubstr(R"(<exclude name="wipe" />)"), Not(HasSubstr("slow")),
                                                      Not(HasSubstr("Boot")), Not(HasSubstr("other"))));
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr("<param>/store/job-0/suite.xml</param>"));
}

TEST(MavenPlan, AWideSelectorTakesOnlyWhatTheBuildRuns) {
  PlannedRun run(pomFile(withSuite) + testFile(pageAndOthers) + twoBrowsers);
  const launch::RunPlan plan = run.plan({"*::*"});
  EXPECT_THAT(test::textsOf(plan.tests), ElementsAre("p.Page::open", "p.Page::read"));
  EXPECT_THAT(plan.notes, ElementsAre(AllOf(HasSubstr("the build leaves it out"), EndsWith("1 other selected test"))));
}

TEST(MavenPlan, LeavesItToABuildWhoseChoiceIsNotKnown) {
  PlannedRun run(pomFile(surefireWith("<includesFile>made-later.txt</includesFile>")) + testFile(pageAndOthers));
  EXPECT_EQ(run.plan({"alone"}).commands[0].jobs[0].basis, launch::Basis::Build);
  run.inputs.wantsAlone = true;
  EXPECT_EQ(run.plan({"alone"}).commands[0].jobs[0].basis, launch::Basis::Alone);
}

TEST(MavenPlan, ASuiteFileNeedsASurefireThatReadsOne) {
  PlannedRun run(pomFile("<version>3.6.1</version>") + testFile(pageAndOthers) + twoBrowsers);
  run.inputs.namedSuite = "all.xml";
  EXPECT_THAT(run.plan({"open"}).notes,
              ElementsAre(StartsWith("no task of the build runs all.xml"), StartsWith("Surefire 3.2.5 runs these")));
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr(R"(version="3.2.5" provider="surefire-testng" forcesProvider="true")"));
}

TEST(MavenPlan, StartsAJvmOnlyForTheClassesThatItNeeds) {
  PlannedRun run(pomFile(surefireWith("<reuseForks>false</reuseForks>")) +
                 testFile(chainOfThree + "class OtherTest { @Test void other() {} }"));
  run.plan({"a"});
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr("<test>p.ChainTest</test>"));
}

TEST(MavenPlan, ATestNgTooOldForTheListenerRunsOnlyWhatASuiteOfOurOwnCanStandInFor) {
  PlannedRun plain(pomFile("<version>2.22.2</version>", "", "6.1.1") +
                   testFile(chainOfThree + "class ServerTest { @BeforeSuite void start() {} @Test void ping() {} }"));
  EXPECT_FALSE(plain.plan({"a"}).commands[0].jobs[0].hasListener);
  EXPECT_THAT(plain.stored.at("job-0/suite.xml"), AllOf(HasSubstr("p.ServerTest"), Not(HasSubstr("ping"))));

  PlannedRun ofSuite(pomFile(withSuite, "", "6.1.1") + testFile(pageAndOthers) + twoBrowsers);
  EXPECT_THAT([&] { ofSuite.plan({"open"}); }, ThrowsMessage<UserError>(HasSubstr("would turn all.xml off")));
  PlannedRun ofGroups(pomFile(surefireWith("<groups>ui</groups>"), "", "6.1.1") +
                      testFile(R"(class ATest { @BeforeClass void plain() {} @Test(groups = "ui") void a() {} })"));
  EXPECT_THAT([&] { ofGroups.plan({"a"}); }, ThrowsMessage<UserError>(HasSubstr("would call p.ATest::plain")));
}

TEST(MavenPlan, NamesJUnitMethodsAndRowsInTheBuildsOwnFilter) {
  std::string methods;
  for (int index = 1000; index < 2000; ++index)
    methods += fmt::format("@org.junit.jupiter.api.Test void step{}() {{}}\n", index);
  PlannedRun run(R"(//- pom.xml
<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin></plugins></build></project>
//- src/test/java/Tests.java
class FiveTest { @org.junit.jupiter.api.Nested class In { @org.junit.jupiter.api.Test void five() {} } }
@org.junit.runner.RunWith(org.junit.runners.Parameterized.class) class FourTest { @org.junit.Test public void four() {} }
class BigTest { @org.junit.jupiter.api.Test void other() {})" +
                 methods + '}');
  EXPECT_THAT(run.commands({"five", "four"}), StartsWith("mvn test -Dtest=FiveTest$In#five,FourTest#four+four[*] "));
  EXPECT_THAT(run.commands({"BigTest"}), StartsWith("mvn test -Dtest=BigTest "));
  EXPECT_THAT(run.commands({"step*"}), Not(HasSubstr("-Dtest")));
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr("+step1999"));
}

TEST(MavenPlan, NamesTheClassThatInheritsANestedOne) {
  PlannedRun run(R"(//- pom.xml
<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin></plugins></build></project>
//- src/test/java/Base.java
abstract class Base { @org.junit.jupiter.api.Nested class In { @org.junit.jupiter.api.Test void deep() {} } }
//- src/test/java/CartTest.java
class CartTest extends Base {})");
  EXPECT_THAT(run.commands({"deep"}), StartsWith("mvn test -Dtest=CartTest#deep,Base$In#deep "));
}

TEST(MavenPlan, TheJvmWaitsForADebuggerOnThisComputerOnly) {
  PlannedRun run(pomFile() + testFile(chainOfThree));
  run.inputs.debugPort = 5006;
  run.plan({"a"});
  EXPECT_THAT(mavenOrdersOf(run), HasSubstr("suspend=y,address=127.0.0.1:5006</debugForkedProcess>"));
}

}  // namespace
}  // namespace afv::test
