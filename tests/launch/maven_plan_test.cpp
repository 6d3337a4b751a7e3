#include <fmt/core.h>
#include <gmock/gmock.h>

#include "launch/planned_run.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;
using testing::ThrowsMessage;

const std::string chainOfThree = R"(class ChainTest {
  @Test void c() {}
  @Test(dependsOnMethods = "c") void b() {}
  @Test(dependsOnMethods = "b") void a() {}
  @Test(dependsOnMethods = "a") void later() {}
  @Test(enabled = false) void off() {}
})";

const std::string withSuite =
    "<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles></configuration>";

TEST(MavenPlan, RunsAStepAfterItsPrerequisitesAndNothingElse) {
  const PlannedRun run(pomFile() + testFile(chainOfThree));
  EXPECT_THAT(test::textsOf(run.plan({"a"}).tests), ElementsAre("p.ChainTest::c", "p.ChainTest::b", "p.ChainTest::a"));
  EXPECT_EQ(run.commands({"a"}), "mvn test -Dtest=p.ChainTest#c+b+a");
}

TEST(MavenPlan, RefusesWhatCannotRun) {
  const PlannedRun run(pomFile() + testFile(chainOfThree));
  EXPECT_THAT([&] { run.plan({"off"}); }, ThrowsMessage<UserError>("p.ChainTest::off does not run (disabled)"));
  EXPECT_THAT(run.plan({"off", "c"}).notes, ElementsAre(HasSubstr("off does not run")));
  EXPECT_THAT([] { PlannedRun(testFile(chainOfThree)).plan({"a"}); },
              ThrowsMessage<UserError>(HasSubstr("belongs to no build")));
}

TEST(MavenPlan, NamesAnInheritedTestByItsDeclaringClassToo) {
  const auto withBase = [](const std::string& modifier) {
    return pomFile() + testFile(modifier + R"( class BaseTest { @Test public void open() {} @Test public void no() {} }
      class CardTest extends BaseTest { @Test(dependsOnMethods = "open") void pay() {} }
      class CashTest extends BaseTest {})");
  };
  const PlannedRun run(withBase("abstract"));
  EXPECT_EQ(run.commands({"pay"}), "mvn test -Dtest=p.CardTest#open+pay,p.BaseTest#open");
  EXPECT_THAT(run.plan({"pay"}).notes, ElementsAre());

  const launch::RunPlan concrete = PlannedRun(withBase("")).plan({"pay"});
  EXPECT_THAT(test::textsOf(concrete.tests), ElementsAre("p.BaseTest::open", "p.CardTest::open", "p.CardTest::pay"));
  EXPECT_THAT(concrete.notes, ElementsAre(StartsWith("p.BaseTest::open will run too")));
}

const std::string withSetUpElsewhere = R"(
  class CartTest { @Test(groups = "db") void add() {} }
  class DatabaseTest { @BeforeGroups("db") void start() {} @Test void ping() {} }
  class MailTest { @BeforeGroups("mail") void start() {} @BeforeTest void own() {} @Test void send() {} }
  class ServerTest { @BeforeSuite void start() {} }
  class NotLoaded { @BeforeSuite void start() {} })";

TEST(MavenPlan, LoadsTheSetUpThatAFullRunPutsAroundTheStep) {
  EXPECT_EQ(PlannedRun(pomFile() + testFile(withSetUpElsewhere)).commands({"add"}),
            "mvn test -Dtest=p.CartTest#add,p.DatabaseTest#__no_tests__,p.ServerTest#__no_tests__");
}

TEST(MavenPlan, LoadsSetUpHoweverItIsWritten) {
  for (const std::string annotations : {R"(@BeforeGroups(value = {}, groups = "db"))", R"(@AfterGroups(groups = "db"))",
                                        "@BeforeMethod @AfterSuite", R"(@BeforeClass @BeforeGroups("db"))"}) {
    const std::string classes = R"(class CartTest { @Test(groups = "db") void add() {} } class DatabaseTest { )" +
                                annotations + " void start() {} @Test void ping() {} }";
    EXPECT_EQ(PlannedRun(pomFile() + testFile(classes)).commands({"add"}),
              "mvn test -Dtest=p.CartTest#add,p.DatabaseTest#__no_tests__")
        << annotations;
  }
}

TEST(MavenPlan, OnTheJUnitPlatformSetUpNeedsATest) {
  EXPECT_EQ(PlannedRun(pomFile("<version>3.6.1</version>") + testFile(withSetUpElsewhere)).commands({"add"}),
            "mvn test -Dtest=p.CartTest#add,p.DatabaseTest#ping");
}

TEST(MavenPlan, RunsAModuleInItsReactorThroughTheWrapper) {
  PlannedRun run(R"(//- mvnw
//- mvnw.cmd
//- all/pom.xml
<project><modules><module>services</module></modules></project>
//- all/services/pom.xml
<project><modules><module>web/pom.xml</module></modules></project>
//- all/services/web/pom.xml
<project><parent><artifactId>outside</artifactId></parent></project>
)" + testFile(chainOfThree, "all/services/web/src/test/java"));
  run.inputs.buildArguments = {"-o", "clean"};
  run.inputs.isExecutable = [](std::string_view) { return true; };
  EXPECT_EQ(run.commands({"c"}),
            "../mvnw clean test -pl services/web -am -Dtest=p.ChainTest#c -Dsurefire.failIfNoSpecifiedTests=false -o");
  EXPECT_EQ(run.plan({"c"}).commands[0].call.folder, "all");
  run.inputs.isExecutable = [](std::string_view) { return false; };
  EXPECT_THAT(run.commands({"c"}), StartsWith("sh ../mvnw "));
  run.inputs.isWindows = true;
  EXPECT_THAT(run.commands({"c"}), StartsWith("..\\mvnw.cmd "));
}

TEST(MavenPlan, GivesEachClassToThePluginThatOwnsIt) {
  const PlannedRun run(
      pomFile("<version>3.5.6</version>", R"(<plugin><artifactId>maven-failsafe-plugin</artifactId>
    <executions><execution><goals><goal>integration-test</goal></goals></execution></executions></plugin>)") +
      testFile("class ATest { @Test void a() {} } class BIT { @Test void b() {} } class C { @Test void c() {} }"));
  EXPECT_EQ(run.commands({"a", "b", "c"}),
            "mvn test -Dtest=p.ATest#a,p.C#c\n"
            "mvn verify -Dit.test=p.BIT#b -Dtest=__no_tests__ -Dsurefire.failIfNoSpecifiedTests=false");
}

TEST(MavenPlan, CallsOneOfSeveralExecutionsDirectly) {
  const PlannedRun run(pomFile(R"(<version>3.1.0</version>
    <configuration><excludes><exclude>**/*LiveTest.java</exclude></excludes></configuration>
    <executions><execution><id>live</id><phase>integration-test</phase><goals><goal>test</goal></goals><configuration>
      <excludes><exclude>none</exclude></excludes><includes><include>**/*LiveTest.java</include></includes>
    </configuration></execution></executions>)") +
                       testFile("class ATest { @Test void a() {} } class BLiveTest { @Test void b() {} }"));
  EXPECT_EQ(run.commands({"a"}), "mvn test -Dtest=p.ATest#a");
  EXPECT_EQ(run.commands({"b"}), "mvn process-test-classes surefire:test@live -Dtest=p.BLiveTest#b");
}

TEST(MavenPlan, ReplacesASurefireThatCannotSelectSeveralMethods) {
  const auto pinned = HasSubstr("maven-surefire-plugin:3.2.5:test@default-test");
  EXPECT_THAT(PlannedRun(pomFile("<version>2.12.4</version>") + testFile(chainOfThree)).commands({"a"}), pinned);
  const PlannedRun unstated(pomFile("") + testFile(chainOfThree));
  EXPECT_THAT(unstated.commands({"a"}), pinned);
  EXPECT_THAT(unstated.plan({"a"}).notes, ElementsAre(StartsWith("Surefire 3.2.5 runs these tests")));
  unstated.project.write(".mvn/wrapper/maven-wrapper.properties", "distributionUrl=x/apache-maven-3.9.9-bin.zip");
  EXPECT_THAT(unstated.commands({"a"}), StartsWith("mvn test "));
}

TEST(MavenPlan, CarriesOverTheSuitesParametersListenersAndSetUp) {
  PlannedRun run(pomFile(withSuite) + testFile(R"(
    class Boot { @BeforeSuite void start() {} }
    class Page { @Parameters({"url", "browser"}) @Test void open(String url, String browser) {} }
    class Unlisted { @Test void alone() {} })") +
                 R"(//- all.xml
<suite name="all"><parameter name="url" value="http://shop"/><parameter name="groups" value="x"/>
  <listeners><listener class-name="lib.Ear"/></listeners>
  <test name="boot"><classes><class name="p.Boot"/></classes></test>
  <test name="one"><parameter name="browser" value="chrome"/><classes><class name="p.Page"/></classes></test>
  <test name="two"><classes><class name="p.Page"><parameter name="browser" value="edge"/></class></classes></test>
</suite>)");
  const auto with = [](std::string_view browser) {
    return fmt::format(
        "mvn test -Dtest=p.Page#open,p.Boot#__no_tests__ -Dbrowser={} -Durl=http://shop "
        "-Dmaven.test.additionalClasspath=/store",
        browser);
  };
  EXPECT_EQ(run.commands({"open"}), with("chrome") + '\n' + with("edge"));
  EXPECT_EQ(run.stored["META-INF/services/org.testng.ITestNGListener"], "lib.Ear\n");
  EXPECT_THAT(run.plan({"open"}).notes, ElementsAre(HasSubstr("\"groups\" is left out")));
  EXPECT_EQ(run.commands({"alone"}), "mvn test -Dtest=p.Unlisted#alone");
  EXPECT_THAT(run.plan({"alone"}).notes, ElementsAre(StartsWith("p.Unlisted::alone gets no suite's parameters")));

  run.inputs.buildArguments = {"-D", "url=mine"};
  EXPECT_THAT(run.commands({"open"}), testing::AllOf(EndsWith("-D url=mine"), Not(HasSubstr("http://shop"))));
}

TEST(MavenPlan, FillsInPropertiesAsTestNgWould) {
  PlannedRun run(pomFile(R"(<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles>
    <systemPropertyVariables><browser>${unknown}</browser><site>qa</site></systemPropertyVariables></configuration>)") +
                 testFile("class A { @Test void a() {} }") + R"(//- all.xml
<suite name="all"><parameter name="browser" value="${browser}"/><parameter name="url" value="http://${site}/${"/>
  <parameter name="token" value="${SECRET}"/><test name="t"><classes><class name="p.A"/></classes></test></suite>)");
  EXPECT_EQ(run.commands({"a"}), "mvn test -Dtest=p.A#a -Durl=http://qa/${");
  EXPECT_THAT(run.plan({"a"}).notes, ElementsAre(HasSubstr("-Dtoken=VALUE")));
  run.inputs.buildArguments = {"-Dsite=live", "-DSECRET=s"};
  EXPECT_THAT(run.commands({"a"}), HasSubstr(" -Dtoken=s -Durl=http://live/"));
}

TEST(MavenPlan, RefusesToRunSetUpThatTheSuitesGroupsLeaveOut) {
  const PlannedRun run(pomFile(withSuite) + testFile(R"(class A {
    @BeforeClass(groups = "wipe") void wipe() {} @BeforeClass(groups = "ui") void open() {} @BeforeClass void plain() {}
    @Test(groups = "ui") void a() {} }
    class B { @BeforeClass void plain() {} @Test(groups = "ui") void b() {} })") +
                       R"(//- all.xml
<suite name="all"><test name="t"><groups><run><include name="ui"/></run></groups>
  <classes><class name="p.A"/><class name="p.B"/></classes></test></suite>)");
  EXPECT_THAT([&] { run.plan({"a"}); }, ThrowsMessage<UserError>(HasSubstr("leave out p.A::wipe")));
  EXPECT_THAT(run.plan({"b"}).notes, ElementsAre(StartsWith("p.B::plain will run too")));
  EXPECT_THAT(run.suiteFile({"a"}), HasSubstr(R"(<exclude name="wipe" />)"));
}

TEST(MavenPlan, RefusesTwoValuesForOneParameter) {
  const PlannedRun run(pomFile(withSuite) + testFile(R"(
    class A { @Parameters("user") @Test void a(String user) {} }
    class B { @Parameters("user") @Test void b(String user) {} })") +
                       R"(//- all.xml
<suite name="all"><test name="t"><parameter name="user" value="ann"/><classes>
  <class name="p.A"/><class name="p.B"><methods><include name="b"><parameter name="user" value="bob"/></include></methods></class>
</classes></test></suite>)");
  EXPECT_THAT(run.commands({"a"}), EndsWith("-Duser=ann"));
  EXPECT_THAT(run.commands({"b"}), EndsWith("-Duser=bob"));
  EXPECT_THAT(([&] { run.plan({"a", "b"}); }), ThrowsMessage<UserError>(HasSubstr("different values for \"user\"")));
}

TEST(MavenPlan, ALongSelectionTravelsInTheEnvironment) {
  std::string methods;
  std::vector<std::string> names;
  for (int index = 1000; index < 2000; ++index) {
    names.push_back(fmt::format("step{}", index));
    methods += fmt::format("@Test void {}() {{}}\n", names.back());
  }
  PlannedRun run(pomFile() + testFile("class BigTest { @Test void other() {}" + methods + '}'));
  run.inputs.isWindows = true;
  EXPECT_EQ(run.commands({"BigTest"}), "mvn test -Dtest=p.BigTest");

  const launch::ProgramCall call = run.plan({"step*"}).commands[0].call;
  EXPECT_EQ(call.arguments[2], "-Dtest=${env.AFV_TESTS_1}${env.AFV_TESTS_2}${env.AFV_TESTS_3}");
  std::string joined;
  for (const auto& [name, value] : call.environment) joined += value;
  EXPECT_EQ(joined, "p.BigTest#" + join(names, "+"));
}

TEST(MavenPlan, NamesJUnitMethodsAndRows) {
  const PlannedRun run(pomFile() + R"(//- src/test/java/Tests.java
class FiveTest { @org.junit.jupiter.api.Nested class In { @org.junit.jupiter.api.Test void five() {} } }
@org.junit.runner.RunWith(org.junit.runners.Parameterized.class) class FourTest { @org.junit.Test public void four() {} })");
  EXPECT_EQ(run.commands({"five", "four"}), "mvn test -Dtest=FiveTest$In#five,FourTest#four+four[*]");
}

}  // namespace
}  // namespace afv::test
