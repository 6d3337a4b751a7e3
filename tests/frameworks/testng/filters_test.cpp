// The findings about what suites and builds select, and about the code that makes up for what they lack.

#include "frameworks/testng/fixtures.hpp"

namespace afv::testng {
namespace {

constexpr std::string_view listsA = "<classes><class name='A'/></classes>";

std::string runGroups(std::string_view kind, std::string_view group) {
  return "<groups><run><" + std::string(kind) + " name='" + std::string(group) + "'/></run></groups>";
}

std::vector<std::string> warnedCodes(const Analysis& analysis) {
  std::vector<std::string> codes;
  for (const Diagnostic& diagnostic : analysis.diagnostics)
    if (diagnostic.severity != Severity::Info) codes.push_back(diagnostic.code);
  return codes;
}

std::vector<std::string> underFilter(std::string_view members, const std::string& filter) {
  return warnedCodes(suiteOf(R"(class A { @Test(groups = {"smoke", "ui"}) void a() {} )" + std::string(members) + "}",
                             filter + std::string(listsA)));
}

/// A Maven project with this configuration of Surefire. The files are in the test folder.
Analysis checkedBuild(std::string_view classes, std::string_view configuration, std::string_view suite = {},
                      std::string_view profiles = {}, std::string_view otherFiles = {}) {
  const test::SampleProject project(otherFiles);
  project.write("src/test/java/ATest.java", "import org.testng.annotations.*; " + std::string(classes));
  if (!suite.empty()) project.write("testng.xml", suite);
  project.write("pom.xml",
                "<project><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>"
                "<version>7.12.0</version></dependency></dependencies><build><plugins><plugin>"
                "<artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version><configuration>" +
                    std::string(configuration) + "</configuration></plugin></plugins></build><profiles>" +
                    std::string(profiles) + "</profiles></project>");
  return project.analyse({.detail = Detail::Faults, .subject = analysis::Subject::DeclaredRuns});
}

constexpr std::string_view configurationWithXml =
    "<suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles>";
constexpr std::string_view suiteOfATest =
    "<suite name='s'><test name='t'><classes><class name='ATest'/></classes></test></suite>";

TEST(TestngFilters, IncludingAGroupDropsSetUpThatIsMeantForItsTests) {
  const std::string smoke = runGroups("include", "smoke");
  for (const std::string_view dropped :
       {"@BeforeMethod void b() { go(); }", "@AfterClass void b() { go(); }", "@BeforeSuite void b() { go(); }",
        "@BeforeMethod(groups = \"ui\") void b() { go(); }"})
    EXPECT_THAT(underFilter(dropped, smoke), ElementsAre("dropped-set-up")) << dropped;
  for (const std::string_view harmless :
       {"@BeforeMethod(alwaysRun = true) void b() { go(); }", "@BeforeMethod void b() {}",
        "@BeforeMethod(groups = \"api\") void b() { go(); }", "@BeforeMethod(enabled = false) void b() { go(); }",
        "@BeforeMethod(onlyForGroups = \"api\") void b() { go(); }",
        "@BeforeMethod(groups = kit.G.X) void b() { go(); }",
        R"(@BeforeMethod(groups = "ui") void b() { go(); } @BeforeMethod(groups = "smoke") void c() { go(); })"})
    EXPECT_THAT(underFilter(harmless, smoke), IsEmpty()) << harmless;
}

TEST(TestngFilters, TheBuildsGroupsAreJudgedToo) {
  const std::string_view tests =
      R"(class ATest { @BeforeMethod void b() { go(); } @Test(groups = "smoke") void a() {} })";
  EXPECT_THAT(warnedCodes(checkedBuild(tests, "<groups>smoke</groups>")), ElementsAre("dropped-set-up"));
  EXPECT_THAT(warnedCodes(checkedBuild(tests, "<groups>smoek</groups>")), ElementsAre("unmatched-group"));
  EXPECT_THAT(warnedCodes(checkedBuild(tests, "<excludedGroups>smoek</excludedGroups>")),
              ElementsAre("unmatched-exclude"));
  EXPECT_THAT(warnedCodes(checkedBuild(tests, "<excludedGroups>slow</excludedGroups>")), IsEmpty());
}

TEST(TestngFilters, AGroupThatMatchesNothingIsTheOneFinding) {
  EXPECT_THAT(underFilter("", runGroups("include", "Smoke")), ElementsAre("unmatched-group"));
  EXPECT_THAT(underFilter("", runGroups("include", "smo.*")), IsEmpty());
  EXPECT_THAT(underFilter("@Test(groups = kit.G.X) void b() {}", runGroups("include", "other")), IsEmpty());
  EXPECT_THAT(underFilter("", runGroups("exclude", "slow")), ElementsAre("unmatched-exclude"));
  EXPECT_THAT(underFilter("", runGroups("exclude", "Broken")), IsEmpty());
  EXPECT_THAT(underFilter("", runGroups("exclude", "ui")), ElementsAre("empty-test"));
  EXPECT_THAT(faultsOf(suiteOf("class A { @Test(groups = \"ui\") void a() {} }",
                               "<groups><define name='all'><include name='ui'/>\n<include name='api'/></define>"
                               "<run><include name='all'/></run></groups>" +
                                   std::string(listsA))),
              ElementsAre("testng.xml:3:15 warning unmatched-group"));
}

TEST(TestngFilters, SomeTestsOfASuiteMayRunNothing) {
  const std::string_view classes = R"(class A { @Test(groups = "ui") void a() {} } class B { @Test void b() {} }
      class Start { @BeforeSuite void s() {} })";
  const auto beside = [&](const std::string& other, const std::string& head = {}) {
    return warnedCodes(suiteOf(classes, listsA, head + "<test name='u'><classes>" + other + "</classes></test>"));
  };
  EXPECT_THAT(beside("<class name='B'/>", runGroups("include", "ui")), IsEmpty());
  EXPECT_THAT(beside("<class name='Start'/>"), IsEmpty());
  EXPECT_THAT(beside("<!-- <class name='B'/> -->"), IsEmpty());
  EXPECT_THAT(beside(""), ElementsAre("empty-test"));
}

TEST(TestngFilters, APackageAndItsExcludes) {
  const auto of = [](const std::string& package) {
    return suiteOf("//- shop/cart/A.java\npackage shop.cart; class A { @org.testng.annotations.Test void a() {} }",
                   "<packages>" + package + "</packages>");
  };
  EXPECT_EQ(of("<package name='shop'/>").diagnostics.at(0).replacement, "\"shop.*\"");
  EXPECT_EQ(of("<package name='shop.Cart'/>").diagnostics.at(0).replacement, "\"shop.cart\"");
  EXPECT_THAT(warnedCodes(of("<package name='shop.*'/>")), IsEmpty());
  EXPECT_THAT(warnedCodes(of("<package name='shop.*'><exclude name='shop.cart.A'/></package>")),
              ElementsAre("unmatched-exclude"));
}

TEST(TestngFilters, AFaultOfAStepThatTheSuiteLeavesOutIsAWarning) {
  for (const auto& [attribute, fault] : {std::pair("dependsOnMethods", "missing-method"),
                                         {"dependsOnGroups", "missing-group"},
                                         {"dataProvider", "missing-data-provider"}}) {
    const std::string code =
        "class ATest { @Test void a() {} @Test(" + std::string(attribute) + " = \"c\") void b() {} }";
    EXPECT_THAT(faultsOf(checkedBuild(code, configurationWithXml,
                                      "<suite name='s'><test name='t'><classes><class name='ATest'><methods>"
                                      "<include name='a'/></methods></class></classes></test></suite>")),
                ElementsAre(HasSubstr(std::string("warning ") + fault)));
    EXPECT_THAT(faultsOf(checkedBuild(code, configurationWithXml, suiteOfATest)),
                ElementsAre(HasSubstr(std::string("error ") + fault)));
  }
}

TEST(TestngFilters, AProfileOrTheCodeMaySetAParameter) {
  const std::string needsUrl = R"(class ATest { @Test @Parameters("url") void a(String url) {} )";
  EXPECT_THAT(faultsOf(checkedBuild(needsUrl + "}", configurationWithXml, suiteOfATest)),
              ElementsAre(HasSubstr("error missing-parameter")));
  EXPECT_THAT(faultsOf(checkedBuild(needsUrl + "}", configurationWithXml, suiteOfATest,
                                    "<profile><id>qa</id><build><plugins><plugin><artifactId>maven-surefire-plugin"
                                    "</artifactId><configuration><systemPropertyVariables><url>a</url>"
                                    "</systemPropertyVariables></configuration></plugin></plugins></build></profile>")),
              IsEmpty());
  const auto withSetUp = [&](const std::string& code) {
    return warnedCodes(
        checkedBuild(needsUrl + "@BeforeSuite void b() { " + code + " } }", configurationWithXml, suiteOfATest));
  };
  EXPECT_THAT(withSetUp(R"(System.setProperty("url", "a");)"), IsEmpty());
  EXPECT_THAT(withSetUp(R"(System.setProperty("driver", "a");)"), ElementsAre("missing-parameter"));
  EXPECT_THAT(withSetUp(R"(request.addParameter("url", "a");)"), ElementsAre("missing-parameter"));
}

TEST(TestngFilters, AClassThatKnowsNothingOfTestngMaySetAParameter) {
  const auto withHelper = [](const std::string& setUp, const std::string& code) {
    return faultsOf(checkedBuild(
        R"(class ATest { @Test @Parameters("url") void a(String url) {} @BeforeSuite void b() { )" + setUp + " } }",
        configurationWithXml, suiteOfATest, "",
        "//- src/main/java/Config.java\nclass Config { static void load() { " + code + " } }"));
  };
  const auto isWarning = ElementsAre(HasSubstr("warning missing-parameter"));
  const auto isError = ElementsAre(HasSubstr("error missing-parameter"));
  EXPECT_THAT(withHelper("Config.load();", "System.setProperty(key, value);"), isWarning);
  EXPECT_THAT(withHelper("Other.start();", R"(System.setProperty("url", "a");)"), isWarning);
  EXPECT_THAT(withHelper("Other.start();", "System.setProperty(key, value);"), isError);
  EXPECT_THAT(withHelper("Config.load();", R"(System.setProperty("driver", "a");)"), isError);
}

TEST(TestngFilters, AListenerThatCannotBeReadMaySetAParameter) {
  const auto withListener = [](const std::string& name) {
    std::string suite(suiteOfATest);
    suite.insert(suite.find("<test"), "<listeners><listener class-name='" + name + "'/></listeners>");
    return faultsOf(
        checkedBuild(R"(class ATest { @Test @Parameters("url") void a(String url) {} })", configurationWithXml, suite,
                     "<profile><activation><activeByDefault>true</activeByDefault></"
                     "activation><dependencies><dependency><groupId>kit</groupId>"
                     "<artifactId>absent</artifactId><version>1</version></dependency></dependencies></profile>"));
  };
  EXPECT_THAT(withListener("kit.Settings"), ElementsAre(HasSubstr("warning missing-parameter")));
  EXPECT_THAT(withListener("io.qameta.allure.testng.AllureTestNg"), ElementsAre(HasSubstr("error missing-parameter")));
}

TEST(TestngFilters, AListenerIsKnownByInterfacesThatTheSourcesDeclare) {
  EXPECT_THAT(faultsOf(suiteOf(R"(class A { @Test void a() {} } class L implements org.testng.IReporter {}
//- org/testng/IReporter.java
package org.testng; public interface IReporter {})",
                               listsA, "<listeners><listener class-name='L'/></listeners>")),
              IsEmpty());
}

TEST(TestngFilters, AFaultThatNoDeclaredRunHasIsNoError) {
  const std::string classes =
      R"(class ATest { @Test void a() {} } class B { @Test(dependsOnMethods = "x") void b() {} })";
  const Analysis analysis = checkedBuild(classes, configurationWithXml, suiteOfATest);
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-method")));
  EXPECT_THAT(notesOf(analysis.diagnostics.at(0)), testing::Not(Contains(HasSubstr("refuses"))));
}

TEST(TestngFilters, ATransformerThatSetsProvidersLeavesNothingToReport) {
  const std::string classes = R"(class ATest { @Test void a(String row) {} }
      class Rows implements org.testng.IAnnotationTransformer {
        public void transform(ITestAnnotation test, Class c, Object k, Object m) { test.setDataProvider("rows"); } })";
  std::string suite(suiteOfATest);
  EXPECT_THAT(warnedCodes(checkedBuild(classes, configurationWithXml, suite)), ElementsAre("parameter-mismatch"));
  suite.insert(suite.find("<test"), "<listeners><listener class-name='Rows'/></listeners>");
  EXPECT_THAT(faultsOf(checkedBuild(classes, configurationWithXml, suite)), IsEmpty());
}

TEST(TestngFilters, AnUnknownBaseMayHaveThePrerequisite) {
  const Analysis analysis =
      sourcesOf(R"(class A extends kit.Base { @Test(dependsOnMethods = "prepare") void a() {} })");
  EXPECT_THAT(faultsOf(analysis), IsEmpty());
  for (const Diagnostic& notice : analysis.diagnostics)
    EXPECT_THAT(notice.message, testing::Not(HasSubstr("does not exist")));
  EXPECT_THAT(warnedCodes(sourcesOf(
                  R"(class A extends kit.Base { @Test void open() {} @Test(dependsOnMethods = "opne") void a() {} })")),
              ElementsAre("missing-method"));
}

TEST(TestngFilters, AYamlSuiteIsSaidNotToBeRead) {
  const test::SampleProject project("class A { @Test void a() {} }");
  project.write("testng.yaml", "name: s\n");
  EXPECT_THAT(warnedCodes(project.analyse({.paths = {"testng.yaml"}})), ElementsAre("yaml-suite"));
}

}  // namespace
}  // namespace afv::testng
