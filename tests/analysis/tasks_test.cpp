// What the build's test tasks do to faults, marks and order. tests/real_builds checks the same against real builds.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "graph/closure.hpp"
#include "helpers/sample_project.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string pomWith(const std::string& configuration, const std::string& more = {},
                    const std::string& testng = "<version>7.12.0</version>") {
  return "//- "
         "pom.xml\n<project><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>" +
         testng +
         "</dependency></dependencies><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>"
         "<version>3.5.6</version><configuration>" +
         configuration + "</configuration></plugin></plugins></build>" + more + "</project>\n";
}

std::string gradleWith(const std::string& task) {
  return "//- build.gradle\nplugins { id 'java' }\ndependencies { testImplementation 'org.testng:testng:7.12.0' }\n"
         "test { " +
         task + " }\n";
}

std::string classOf(const std::string& name, const std::string& members, const std::string& header = {}) {
  return "//- src/test/java/" + name + ".java\nimport org.testng.annotations.*; " +
         (header.empty() ? "public class " + name : header) + " { " + members + " }\n";
}

std::string suiteOf(const std::string& path, const std::string& className) {
  return "//- " + path + "\n<suite name='s'><test name='t'><classes><class name='" + className +
         "'/></classes></test></suite>\n";
}

constexpr const char* runsSuite = "<suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles>";
constexpr const char* alphabetical = "<runOrder>alphabetical</runOrder>";
constexpr const char* chain = R"(@Test public void open() {} @Test(dependsOnMethods = "open") public void use() {})";
constexpr const char* typo = R"(@Test public void open() {} @Test(dependsOnMethods = "opne") public void use() {})";

Analysis ofBuild(const std::string& files, const std::string& path = ".", std::vector<std::string> arguments = {}) {
  return test::SampleProject(files).analyse(
      {.paths = {path}, .subject = Subject::Build, .buildArguments = std::move(arguments)});
}

std::string orderOf(const Analysis& analysis) {
  std::vector<std::string> ids;
  for (const Scope& scope : analysis.scopes)
    for (const NodeIndex node : scope.order) ids.push_back(scope.nodes[node].id.text());
  return join(ids, " ");
}

/// The severity and code of each fault that `check` finds.
std::vector<std::string> checked(const std::string& files) {
  std::vector<std::string> faults =
      test::faultsOf(test::SampleProject(files).analyse({.detail = Detail::Faults, .subject = Subject::DeclaredRuns}));
  for (std::string& fault : faults) fault.erase(0, fault.find(' ') + 1);
  return faults;
}

LeftOutReason whyLeftOut(const std::string& files, std::string_view id) {
  return test::nodeOf(test::SampleProject(files).analyse(), id).whyLeftOut;
}

TEST(TaskFaults, AGroupOrAClassMayBeAmongTestsThatHaveNoSource) {
  const std::string needsGroup = classOf("CartTest", R"(@Test(dependsOnGroups = "login") public void add() {})");
  const auto generating = [](const std::string& configuration) {
    return pomWith(configuration + R"(</configuration></plugin><plugin><groupId>org.codehaus.mojo</groupId>
      <artifactId>build-helper-maven-plugin</artifactId><executions><execution><goals><goal>add-test-source</goal></goals>
      <configuration><sources><source>target/runners</source></sources></configuration></execution></executions>
      <configuration>)");
  };
  const std::string scans = "<dependenciesToScan><dependency>kit:kit</dependency></dependenciesToScan>";
  EXPECT_THAT(checked(pomWith("") + needsGroup), ElementsAre("error missing-group"));
  EXPECT_THAT(checked(pomWith(scans) + needsGroup), ElementsAre("warning missing-group"));
  EXPECT_THAT(checked(generating("") + needsGroup), ElementsAre("warning missing-group"));
  EXPECT_THAT(checked(gradleWith("useTestNG()") + "sourceSets.test.java.srcDir 'build/runners'\n" + needsGroup),
              ElementsAre("warning missing-group"));
  const std::string inPackage =
      "//- src/test/java/p/A.java\npackage p; public class A { @org.testng.annotations.Test "
      "public void a() {} }\n" +
      suiteOf("testng.xml", "p.GeneratedRunner");
  EXPECT_THAT(checked(pomWith(runsSuite + scans) + inPackage), ElementsAre("error missing-class"));
  EXPECT_THAT(checked(generating(runsSuite) + inPackage), ElementsAre("warning missing-class"));
}

TEST(TaskOrder, FollowsTheClassOrderOfEachTool) {
  const std::string classes = classOf("ATest", chain) + classOf("BTest", chain) + classOf("Steps", chain);
  const Analysis reversed = ofBuild(pomWith("<runOrder>reversealphabetical</runOrder>") + classes);
  EXPECT_EQ(orderOf(reversed), "BTest::open BTest::use ATest::open ATest::use");
  EXPECT_THAT(test::doubtsOf(reversed.scopes.at(0)), IsEmpty());
  EXPECT_THAT(reversed.scopes[0].command, ElementsAre("mvn", "test"));
  EXPECT_EQ(orderOf(ofBuild(gradleWith("useTestNG()") + classes)),
            "ATest::open BTest::open Steps::open ATest::use BTest::use Steps::use");
}

TEST(TaskOrder, DoubtsTheFileSystemOnlyBetweenClasses) {
  const std::string files = pomWith("") + classOf("ATest", chain) + classOf("BTest", chain);
  EXPECT_THAT(test::doubtsOf(ofBuild(files).scopes.at(0)), ElementsAre(HasSubstr("file system")));
  EXPECT_THAT(test::doubtsOf(ofBuild(files, "src/test/java/BTest.java").scopes.at(0)), IsEmpty());
}

TEST(TaskOrder, AnUnknownBaseTouchesTheOrderBetweenOtherClasses) {
  const test::SampleProject project(pomWith(alphabetical) + classOf("ATest", chain) + classOf("BTest", chain) +
                                    classOf("CTest", chain, "public class CTest extends kit.Base"));
  const auto doubtsAbout = [&](std::vector<std::string> paths) {
    return test::doubtsOf(project.analyse({.paths = std::move(paths), .subject = Subject::Build}).scopes.at(0));
  };
  EXPECT_THAT(doubtsAbout({"src/test/java/ATest.java"}), IsEmpty());
  EXPECT_THAT(doubtsAbout({"src/test/java/ATest.java", "src/test/java/BTest.java"}),
              ElementsAre(HasSubstr("kit.Base")));
}

TEST(TaskOrder, ASelectionKeepsOnlyTheDoubtsThatTouchIt) {
  const Analysis analysis = ofBuild(pomWith("") + classOf("ATest", chain) + classOf("BTest", chain));
  const Scope& scope = analysis.scopes.at(0);
  EXPECT_TRUE(graph::narrow(scope, std::span(scope.order).first(2), {}).orderIsCertain());
  EXPECT_FALSE(graph::narrow(scope, std::span(scope.order).first(3), {}).orderIsCertain());
}

TEST(GradleProjects, HaveATaskIfTheyHaveTests) {
  const std::string test = "\nclass ATest { @org.testng.annotations.Test void a() {} }\n";
  const Analysis analysis = ofBuild(
      "//- settings.gradle\ninclude 'a', 'docs'\nfile('b').eachDir { include it }\n"
      "//- build.gradle\n//- a/build.gradle\nplugins { id 'com.shop.jvm' }\n"
      "//- a/src/test/java/ATest.java" +
      test + "//- b/c/src/test/java/ATest.java" + test);
  ASSERT_EQ(analysis.modules.size(), 2);
  ASSERT_EQ(analysis.modules[0].tasks.size(), 1);
  EXPECT_THAT(analysis.modules[0].tasks[0].command, ElementsAre("gradle", ":b:c:test"));
  EXPECT_THAT(analysis.modules[1].tasks.at(0).command, ElementsAre("gradle", ":a:test"));
  EXPECT_EQ(orderOf(analysis), "ATest::a ATest::a");
  EXPECT_FALSE(analysis.scopes.at(0).orderIsCertain());
}

TEST(TaskOrder, TakesTheUsersArguments) {
  const std::string files = pomWith("") + classOf("ATest", R"(@Test(groups = "fast") void a() {} @Test void b() {})");
  EXPECT_EQ(orderOf(ofBuild(files, ".", {"-Dgroups=fast"})), "ATest::a");
}

TEST(TaskOrder, OrdersANamedFileThatTheBuildLeavesOut) {
  const std::string files = pomWith("") + classOf("ATest", chain) + classOf("Steps", chain);
  EXPECT_EQ(orderOf(ofBuild(files)), "ATest::open ATest::use");
  const Analysis named = ofBuild(files, "src/test/java/Steps.java");
  EXPECT_EQ(orderOf(named), "Steps::open Steps::use");
  EXPECT_TRUE(named.scopes.at(0).isLeftOutByBuild);
}

TEST(TaskOrder, RunsSuiteSetUpForEachForkedClass) {
  const std::string members = "@BeforeSuite void start() {} @Test void a() {}";
  const Analysis analysis = ofBuild(pomWith(std::string(alphabetical) + "<reuseForks>false</reuseForks>") +
                                    classOf("ATest", members) + classOf("BTest", members));
  ASSERT_EQ(analysis.scopes.size(), 1);
  std::vector<std::string> calls;
  for (const Call& call : analysis.scopes[0].lifecycle) calls.push_back(analysis.scopes[0].nodes[call.node].id.text());
  EXPECT_THAT(calls, ElementsAre("ATest::start", "ATest::a", "BTest::start", "BTest::a"));
}

TEST(TaskOrder, AListenerOfOneClassCanReorderOnlyItsOwnTest) {
  const Analysis analysis =
      ofBuild(pomWith(runsSuite) + classOf("ATest", chain, "@Listeners(Shuffle.class) public class ATest") +
              classOf("BTest", chain) + R"(//- testng.xml
    <suite name="s"><test name="a"><classes><class name="ATest"/></classes></test>
                    <test name="b"><classes><class name="BTest"/></classes></test></suite>)");
  EXPECT_THAT(test::doubtsOf(analysis.scopes.at(0)), ElementsAre(HasSubstr("Shuffle")));
  EXPECT_THAT(test::doubtsOf(analysis.scopes.at(1)), IsEmpty());
}

TEST(TaskOrder, FiltersJUnitByTags) {
  EXPECT_EQ(orderOf(ofBuild(gradleWith("useJUnitPlatform { excludeTags 'slow' }") + R"(//- src/test/java/A.java
    import org.junit.jupiter.api.*; class A { @Test void a() {} @Test @Tag("slow") void b() {} })")),
            "A::a");
}

TEST(TaskOrder, JUnitsSettingsMayReorderTheClasses) {
  const auto doubtsUnder = [](const std::string& build) {
    return test::doubtsOf(ofBuild(build + R"(
//- src/test/java/Tests.java
      import org.junit.jupiter.api.*; class ATest { @Test void a() {} } class BTest { @Test void b() {} })")
                              .scopes.at(0));
  };
  const auto reordered = testing::Contains(HasSubstr("JUnit's settings"));
  const std::string name = "junit.jupiter.testclass.order.default";
  const std::string withFile = gradleWith("useJUnitPlatform()") + "//- src/test/resources/junit-platform.properties\n";
  EXPECT_THAT(doubtsUnder(withFile + "# " + name + "=p.Own"), testing::Not(reordered));
  EXPECT_THAT(doubtsUnder(withFile + name + "=p.Own"), reordered);
  EXPECT_THAT(doubtsUnder(gradleWith("useJUnitPlatform(); systemProperty '" + name + "', pick()")), reordered);
  const std::string threads = withFile +
                              "junit.jupiter.execution.parallel.enabled=true\n"
                              "junit.jupiter.execution.parallel.mode.default=CONCURRENT\n";
  EXPECT_THAT(doubtsUnder(threads), reordered);
  EXPECT_THAT(doubtsUnder(threads + "junit.jupiter.execution.parallel.mode.classes.default=same_thread"),
              testing::Not(reordered));
  const std::string parameters =
      "<properties><configurationParameters>" + name + " = p.Own</configurationParameters></properties>";
  EXPECT_THAT(doubtsUnder(pomWith(alphabetical + parameters, {},
                                  "</dependency><dependency><groupId>org.junit.jupiter</groupId>"
                                  "<artifactId>junit-jupiter-engine</artifactId><version>5.11.4</version>")),
              reordered);
}

TEST(TaskOrder, FiltersJUnit4ByCategoriesAndTheirSupertypes) {
  const std::string tests = R"(//- src/test/java/p/ATest.java
    package p; import org.junit.*; import org.junit.experimental.categories.*;
    interface Slow {} interface Db extends Slow {}
    public class ATest { @Test public void a() {} @Test @Category(Db.class) public void b() {} })";
  EXPECT_EQ(orderOf(ofBuild(gradleWith("useJUnit { includeCategories 'p.Slow' }") + tests)), "p.ATest::b");
  EXPECT_EQ(orderOf(ofBuild(gradleWith("useJUnit { excludeCategories 'p.Slow' }") + tests)), "p.ATest::a");

  const Analysis unknown = ofBuild(gradleWith("useJUnit { excludeCategories 'p.Slow' }") + R"(//- src/test/java/B.java
    public class B { @org.junit.Test @org.junit.experimental.categories.Category(kit.Db.class) public void b() {} })");
  EXPECT_EQ(orderOf(unknown), "B::b");
  EXPECT_THAT(test::doubtsOf(unknown.scopes.at(0)), ElementsAre(HasSubstr("groups")));
}

TEST(TaskOrder, GradlesFilterMakesTestngFollowItsList) {
  const std::string classes = classOf("ATest", chain) + classOf("BTest", chain);
  const Analysis filtered = ofBuild(gradleWith("useTestNG(); filter.includeTestsMatching '*Test'") + classes);
  EXPECT_EQ(orderOf(filtered), "ATest::open ATest::use BTest::open BTest::use");
  EXPECT_THAT(test::doubtsOf(filtered.scopes.at(0)), IsEmpty());
  const Analysis dropping = ofBuild(gradleWith("useTestNG(); filter.excludeTestsMatching 'ATest.use'") + classes);
  EXPECT_THAT(test::doubtsOf(dropping.scopes.at(0)), ElementsAre(HasSubstr("after TestNG has sorted")));
}

TEST(TaskOrder, AModuleBringsItsServiceListenersToThoseThatUseIt) {
  const std::string files = R"(//- settings.gradle
    include 'kit'
//- kit/build.gradle
    plugins { id 'java' }
//- kit/src/main/resources/META-INF/services/org.testng.ITestNGListener
    kit.Shuffle # a comment
)" + classOf("ATest", chain) +
                            gradleWith("useTestNG()");
  EXPECT_THAT(test::doubtsOf(ofBuild(files).scopes.at(0)), IsEmpty());
  EXPECT_THAT(test::doubtsOf(ofBuild(files + "dependencies { testImplementation project(':kit') }").scopes.at(0)),
              ElementsAre(HasSubstr("kit.Shuffle")));
}

TEST(TaskFaults, AnErrorNeedsARunThatFails) {
  const std::string classes = classOf("ATest", chain) + classOf("OldTest", typo);
  const std::string excludes = "<excludes><exclude>**/OldTest.java</exclude></excludes>";
  EXPECT_THAT(checked(pomWith("") + classes), ElementsAre("error missing-method"));
  EXPECT_THAT(checked(pomWith(excludes) + classes), ElementsAre("warning missing-method"));
  EXPECT_THAT(checked(pomWith(excludes) + classes + suiteOf("old.xml", "OldTest")),
              ElementsAre("error missing-method"));
}

/// The line and the message of each finding of a check, for one test in the groups "smoke" and "slow".
std::vector<std::string> findingsAboutGroups(const std::string& build) {
  const std::string tests = classOf("ATest", R"(@Test(groups = {"smoke", "slow"}) public void add() {})");
  const Analysis analysis =
      test::SampleProject(tests + build).analyse({.detail = Detail::Faults, .subject = Subject::DeclaredRuns});
  std::vector<std::string> findings;
  for (const Diagnostic& finding : analysis.diagnostics)
    if (finding.code.starts_with("unmatched"))
      findings.push_back(std::to_string(finding.span.line) + " " + finding.message);
  return findings;
}

TEST(TaskFaults, AMisspeltGroupIsShownWhereItIsListed) {
  EXPECT_THAT(findingsAboutGroups(gradleWith("useTestNG {\nexcludeGroups 'broken'\nexcludeGroups 'slwo'\n"
                                             "includeGroups 'smkoe' }")),
              ElementsAre(AllOf(StartsWith("5 "), HasSubstr("slwo")), AllOf(StartsWith("6 "), HasSubstr("smkoe"))));
  EXPECT_THAT(findingsAboutGroups(pomWith("\n<groups>smoke</groups>\n<excludedGroups>slwo</excludedGroups>")),
              ElementsAre(AllOf(StartsWith("3 "), HasSubstr("slwo"))));
}

TEST(TaskFaults, AnExcludedGroupIsNoSlipForAnotherInItsList) {
  EXPECT_THAT(findingsAboutGroups(gradleWith("useTestNG { excludeGroups 'slow2' }")), ElementsAre(HasSubstr("slow2")));
  EXPECT_THAT(findingsAboutGroups(gradleWith("useTestNG { excludeGroups 'slow2', 'slow' }")), IsEmpty());
}

TEST(TaskFaults, ChecksEveryProfile) {
  const std::string profile =
      "<profiles><profile><id>quick</id><properties><groups>fast</groups></properties>"
      "</profile></profiles>";
  const std::string tests =
      classOf("ATest", R"(@Test void open() {} @Test(groups = "fast", dependsOnMethods = "open") void use() {})");
  EXPECT_THAT(checked(pomWith("") + tests), IsEmpty());
  EXPECT_THAT(checked(pomWith("", profile) + tests), ElementsAre("error excluded-dependency"));
}

TEST(TaskFaults, DependenciesCrossNeitherForksNorTestNames) {
  const std::string login = classOf("ATest", R"(@Test(groups = "g") void a() {})");
  const std::string needs = R"(@Test(dependsOnGroups = "g") public void b() {})";
  EXPECT_THAT(checked(pomWith("") + login + classOf("BTest", needs)), IsEmpty());
  EXPECT_THAT(checked(pomWith("<forkCount>2</forkCount>") + login + classOf("BTest", needs)),
              ElementsAre("error missing-group"));
  EXPECT_THAT(checked(pomWith("") + login + classOf("BTest", needs, R"(@Test(testName = "b") public class BTest)")),
              ElementsAre("error missing-group"));
}

TEST(TaskFaults, AnUnknownBuildNeitherAddsNorHidesErrors) {
  const std::string parent = "<parent><groupId>g</groupId><artifactId>gone</artifactId><version>1</version></parent>";
  const std::string classes = classOf("ATest", R"(@Test(dependsOnGroups = "g") void a() {})") +
                              classOf("Steps", R"(@Test(groups = "g") void b() {})");
  EXPECT_THAT(checked(pomWith("") + classes), ElementsAre("error missing-group"));
  EXPECT_THAT(checked(pomWith("", parent) + classes), ElementsAre("warning missing-group"));
  EXPECT_THAT(checked(pomWith("", parent) + classOf("ATest", typo)), ElementsAre("error missing-method"));
  EXPECT_THAT(checked(pomWith("", parent) + classOf("Steps", typo)), ElementsAre("warning missing-method"));
  EXPECT_EQ(whyLeftOut(pomWith("", parent) + classes, "Steps::b"), LeftOutReason::None);
}

TEST(LeftOutTests, OnlySeemSoIfAParentIsMissing) {
  const std::string parent = "<parent><groupId>g</groupId><artifactId>gone</artifactId><version>1</version></parent>";
  const std::string classes = classOf("ATest", chain) + classOf("BTest", chain) + suiteOf("testng.xml", "ATest");
  const auto reasonOf = [&](const std::string& configuration, std::string_view id) {
    return test::nodeOf(test::SampleProject(pomWith(configuration, parent) + classes).analyse(), id).whySeemsLeftOut;
  };
  EXPECT_EQ(reasonOf(runsSuite, "ATest::open"), LeftOutReason::None);
  EXPECT_EQ(reasonOf(runsSuite, "BTest::open"), LeftOutReason::InNoSuite);
  EXPECT_EQ(reasonOf(std::string(runsSuite) + "<groups>${ofParent}</groups>", "BTest::open"), LeftOutReason::None);
}

TEST(TaskFaults, UnderAnAssumedVersionOnlyCommonRefusalsAreErrors) {
  const std::string excused = R"(@Test(dependsOnMethods = "gone", alwaysRun = true) void a() {})";
  const std::string sinceSeven = R"(@BeforeSuite void start(org.testng.ITestContext context) {} @Test void a() {})";
  EXPECT_THAT(checked(pomWith("", "", "") + classOf("ATest", typo)), ElementsAre("error missing-method"));
  EXPECT_THAT(checked(pomWith("") + classOf("ATest", sinceSeven)), ElementsAre("error parameter-mismatch"));
  EXPECT_THAT(checked(pomWith("", "", "") + classOf("ATest", sinceSeven)), ElementsAre("warning parameter-mismatch"));
  EXPECT_TRUE(
      test::SampleProject(pomWith("", "", "") + classOf("ATest", excused)).analyse().scopes.at(0).isVersionAssumed);
}

TEST(TaskFaults, AnUncompiledTestMayHoldTheGroup) {
  const std::string files = pomWith("") + classOf("ATest", R"(@Test(dependsOnGroups = "g") void a() {})");
  EXPECT_THAT(checked(files), ElementsAre("error missing-group"));
  EXPECT_THAT(checked(files + "//- src/test/kotlin/BTest.kt\nimport org.testng.annotations.Test\nclass BTest"),
              ElementsAre("warning missing-group"));
}

TEST(TaskFaults, NamesAMissingSuiteFileAndWhereItIs) {
  const Analysis analysis =
      test::SampleProject(pomWith(runsSuite) + classOf("ATest", chain) + suiteOf("suites/testng.xml", "ATest"))
          .analyse();
  ASSERT_EQ(analysis.diagnostics.size(), 1);
  EXPECT_EQ(analysis.diagnostics[0].code, "missing-suite-file");
  EXPECT_EQ(analysis.diagnostics[0].file, "pom.xml");
  EXPECT_EQ(analysis.diagnostics[0].notes.at(0).file, "suites/testng.xml");
}

TEST(TaskFaults, AMissingSuiteFileFailsGradleOnlyFromNine) {
  const auto under = [](const std::string& version) {
    return checked(
        "//- build.gradle\nplugins { id 'java' }\ntest { useTestNG { suites 'all.xml' } }\n"
        "//- gradle/wrapper/gradle-wrapper.properties\ndistributionUrl=https://example.org/gradle-" +
        version + "-bin.zip\n" + classOf("ATest", chain));
  };
  EXPECT_THAT(under("8.14"), ElementsAre("warning missing-suite-file"));
  EXPECT_THAT(under("9.0.0"), ElementsAre("error missing-suite-file"));
}

TEST(LeftOutTests, HaveTheirReason) {
  using enum LeftOutReason;
  const std::string tests = classOf("ATest", R"(@Test(groups = "fast") void a() {} @Test void b() {})");
  EXPECT_EQ(whyLeftOut(pomWith("") + tests, "ATest::b"), None);
  EXPECT_EQ(whyLeftOut(pomWith("<groups>fast</groups>") + tests, "ATest::b"), GroupNotPicked);
  EXPECT_EQ(whyLeftOut(pomWith("<test>ATest#a</test>") + tests, "ATest::b"), MethodNotPicked);
  EXPECT_EQ(whyLeftOut(pomWith("<skipTests>true</skipTests>") + tests, "ATest::b"), TestsSkipped);
  EXPECT_EQ(whyLeftOut(pomWith("") + classOf("Steps", chain), "Steps::use"), ClassNotPicked);
  EXPECT_EQ(whyLeftOut(gradleWith("") + tests, "ATest::b"), FrameworkNotStarted);
  EXPECT_EQ(whyLeftOut(gradleWith("useTestNG()") + classOf("Base", chain, "public abstract class Base") +
                           classOf("CTest", "", "public class CTest extends Base"),
                       "CTest::use"),
            NotFoundByGradle);
}

TEST(LeftOutTests, MayRunThroughATileOrAProfileThatIsNotRead) {
  const std::string steps = classOf("Steps", chain);
  const std::string tiles =
      "</configuration></plugin><plugin><artifactId>tiles-maven-plugin</artifactId><configuration>";
  EXPECT_EQ(whyLeftOut(pomWith(tiles) + steps, "Steps::open"), LeftOutReason::None);

  const auto withProfiles = [&](int count) {
    std::string profiles;
    for (int index = 0; index < count; ++index)
      profiles += fmt::format("<profile><id>p{0}</id><properties><test>Test{0}</test></properties></profile>", index);
    return pomWith("", "<profiles>" + profiles + "</profiles>") + steps;
  };
  EXPECT_EQ(whyLeftOut(withProfiles(200), "Steps::open"), LeftOutReason::ClassNotPicked);
  EXPECT_EQ(whyLeftOut(withProfiles(201), "Steps::open"), LeftOutReason::None);
}

TEST(LeftOutTests, AreNotThoseOfABaseClass) {
  EXPECT_EQ(whyLeftOut(pomWith("") + classOf("Steps", chain) + classOf("ATest", "", "public class ATest extends Steps"),
                       "Steps::use"),
            LeftOutReason::None);
}

TEST(LeftOutTests, AreThoseOfNoSuiteAtAll) {
  const std::string files =
      pomWith(runsSuite) + suiteOf("testng.xml", "ATest") + classOf("ATest", chain) + classOf("BTest", chain);
  EXPECT_EQ(whyLeftOut(files, "BTest::use"), LeftOutReason::InNoSuite);
  EXPECT_EQ(whyLeftOut(files + suiteOf("nightly.xml", "BTest"), "BTest::use"), LeftOutReason::None);
}

TEST(DeclaredRuns, ListTasksAndOtherSuites) {
  const Analysis analysis =
      test::SampleProject(pomWith(runsSuite) + suiteOf("testng.xml", "ATest") + suiteOf("nightly.xml", "BTest") +
                          classOf("ATest", chain) +
                          classOf("BTest", "@Test void b() {} @Test(enabled = false) void c() {}"))
          .analyse({.subject = Subject::DeclaredRuns});
  ASSERT_EQ(analysis.runs.size(), 2);
  EXPECT_THAT(test::textsOf(analysis.runs[0].tests), ElementsAre("ATest::open", "ATest::use"));
  EXPECT_THAT(test::textsOf(analysis.runs[1].tests), ElementsAre("BTest::b"));
  EXPECT_THAT(analysis.runs[1].command, ElementsAre("mvn", "test", "-Dsurefire.suiteXmlFiles=nightly.xml"));
}

}  // namespace
}  // namespace afv::analysis
