#include "frameworks/testng/fixtures.hpp"

namespace afv::testng {
namespace {

TEST(TestngFaults, PointAtTheStringAndOfferTheNearestName) {
  const Analysis analysis = sourcesOf(R"(class A {
@Test void signIn() {}
@Test(dependsOnMethods = {"signIn", "singIn"}) void pay() {}
})");
  ASSERT_THAT(faultsOf(analysis), ElementsAre("Sample.java:3:37 error missing-method"));
  const Diagnostic& fault = analysis.diagnostics.front();
  EXPECT_EQ(fault.message, R"(pay depends on "singIn", which does not exist; did you mean "signIn"?)");
  EXPECT_EQ(fault.replacement, R"("signIn")");
  EXPECT_THAT(notesOf(fault), ElementsAre(HasSubstr("refuses the whole run")));
  EXPECT_EQ(nodeOf(analysis, "A::singIn").whyNotRun, NotRunReason::NotFound);
  EXPECT_THAT(orderOf(analysis), ElementsAre("A::signIn", "A::pay"));
  EXPECT_THAT(test::doubtsOf(analysis.scopes.front()), ElementsAre(HasSubstr("partial")));
}

TEST(TestngFaults, AConstantGetsNoQuickFix) {
  const Analysis analysis = sourcesOf(R"(class A { static final String IN = "singIn";
@Test void signIn() {} @Test(dependsOnMethods = IN) void pay() {} })");
  EXPECT_THAT(analysis.diagnostics.at(0).message, HasSubstr("did you mean"));
  EXPECT_EQ(analysis.diagnostics.at(0).replacement, "");
}

TEST(TestngFaults, AQualifierWithoutItsPackageIsCompleted) {
  const Analysis analysis = sourcesOf(R"(class A { @Test(dependsOnMethods = "Login.signIn") void pay() {} }
//- shop/Login.java
package shop; class Login { @org.testng.annotations.Test void signIn() {} })");
  EXPECT_EQ(analysis.diagnostics.at(0).replacement, R"("shop.Login.signIn")");
}

TEST(TestngFaults, AFaultInABaseIsOneDiagnostic) {
  const Analysis analysis = sourcesOf(R"(abstract class Base {
@Test(dependsOnMethods = "b") void a() {}
@Test(dependsOnMethods = "a") void b() {}
@Test(dependsOnGroups = "none") void c() {}
} class A extends Base {} class B extends Base {})");
  ASSERT_THAT(faultsOf(analysis), ElementsAre("Sample.java:2:26 error cycle", "Sample.java:4:25 error missing-group"));
  EXPECT_EQ(analysis.diagnostics[0].message, "dependency cycle: a → b → a");
  EXPECT_THAT(notesOf(analysis.diagnostics[0]), ElementsAre("a depends on b", "b depends on a", HasSubstr("refuses")));
  EXPECT_THAT(test::textsOf(analysis.diagnostics[0].tests), ElementsAre("A::a", "A::b", "B::a", "B::b"));
  EXPECT_THAT(test::textsOf(analysis.diagnostics[1].tests), ElementsAre("A::c", "B::c"));
  EXPECT_EQ(orderOf(analysis).size(), 6);
}

TEST(TestngFaults, CanBeSuppressedOnAMethodOrAClass) {
  const Analysis analysis = sourcesOf(R"(class A {
@SuppressWarnings("autoflowview:missing-method") @Test(dependsOnMethods = "x") void a() {}
@SuppressWarnings("missing-group") @Test(dependsOnMethods = "x") void b() {}
@SuppressWarnings("cycle") @Test(dependsOnMethods = "d") void c() {}
@Test(dependsOnMethods = "c") void d() {}
} @SuppressWarnings({"unused", "missing-method"}) class B { @Test(dependsOnMethods = "x") void a() {} })");
  EXPECT_THAT(faultsOf(analysis), ElementsAre("Sample.java:3:61 error missing-method"));
}

TEST(TestngFaults, StepsThatDoNotRunSayWhy) {
  const Analysis analysis =
      suiteOf(R"(class A { @Test(enabled = false) void off() {} @Ignore @Test void ignored() {}
@Test(invocationCount = 0) void never() {} @Test void left() {} @BeforeClass(enabled = false) void setUp() {} })",
              "<classes><class name='A'><methods><exclude name='left'/></methods></class></classes>");
  EXPECT_EQ(nodeOf(analysis, "A::off").whyNotRun, NotRunReason::Disabled);
  EXPECT_EQ(nodeOf(analysis, "A::ignored").whyNotRun, NotRunReason::Ignored);
  EXPECT_EQ(nodeOf(analysis, "A::never").whyNotRun, NotRunReason::NoInvocations);
  EXPECT_EQ(nodeOf(analysis, "A::left").whyNotRun, NotRunReason::NotSelectedBySuite);
  EXPECT_FALSE(nodeOf(analysis, "A::setUp").runs());
  EXPECT_THAT(orderOf(analysis), IsEmpty());
}

TEST(TestngUnknowns, AnUnknownBaseIsNamedAndCausesNoError) {
  const Analysis analysis = sourcesOf(R"(class A extends lib.WebTest {
@Test(dependsOnMethods = "signIn", dependsOnGroups = "web", dataProvider = "rows") void pay(int row) {} })");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-group")));
  EXPECT_THAT(analysis.diagnostics.front().message, HasSubstr("lib.WebTest"));
  EXPECT_EQ(nodeOf(analysis, "A::signIn").whyNotRun, NotRunReason::Unknown);
  EXPECT_FALSE(analysis.scopes.front().orderIsCertain());
}

TEST(TestngUnknowns, AnUnknownConstantIsNamedAndCausesNoError) {
  const Analysis analysis = sourcesOf(R"(class A {
@Test(groups = lib.Names.SETUP) void seed() {}
@Test(dependsOnMethods = lib.Names.FIRST, dependsOnGroups = {lib.Names.SETUP, "db"}) void pay() {}
@Test(enabled = lib.Flags.ON, dependsOnMethods = "gone") void maybe() {} })");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-group"), HasSubstr("warning missing-method")));
  EXPECT_THAT(analysis.diagnostics.front().message, HasSubstr("lib.Names.SETUP"));
  EXPECT_EQ(nodeOf(analysis, "A::lib.Names.FIRST").whyNotRun, NotRunReason::Unknown);
  EXPECT_EQ(analysis.scopes.front().groupDependencies.at(0).members.size(), 1);
}

TEST(TestngUnknowns, AHalfTypedClassCausesNoError) {
  const Analysis analysis = sourcesOf(R"(class A { @Test(dependsOnMethods = "signIn") void pay() {} @Test void )");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-method"), HasSubstr("warning syntax-error")));
}

TEST(TestngUnknowns, ACycleThatNeedsTwoClassesIsAWarningWhereABuildPicksThem) {
  const std::string sources = R"(abstract class Base { @Test(groups = "g", dependsOnGroups = "g") void a() {} }
class A extends Base {} class B extends Base {})";
  EXPECT_THAT(faultsOf(sourcesOf(sources)), ElementsAre(HasSubstr("error cycle")));
  EXPECT_THAT(faultsOf(sourcesOf(sources + "\n//- pom.xml\n<project/>")), ElementsAre(HasSubstr("warning cycle")));
}

TEST(TestngUnknowns, AnUnknownInterfaceOrSwitchCausesNoError) {
  EXPECT_THAT(faultsOf(sourcesOf(R"(class A implements lib.Steps {
@Test(dependsOnGroups = "web", dataProvider = "rows") void pay(int row) {}
@Test(enabled = lib.Flags.ON, dependsOnMethods = "[") void maybe() {} })")),
              ElementsAre(HasSubstr("warning missing-group"), HasSubstr("warning invalid-regex")));
}

TEST(TestngUnknowns, AnAnnotationTransformerMayMendAnyDependency) {
  const Analysis analysis =
      suiteOf(R"(class Mend implements org.testng.IAnnotationTransformer {}
class A { @Test(dependsOnMethods = "gone", dependsOnGroups = "none") void a() {} })",
              "<classes><class name='A'/></classes>", "<listeners><listener class-name='Mend'/></listeners>");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-method"), HasSubstr("warning missing-group")));
}

TEST(TestngVersions, WhatTheOldestReleasesLetPassIsAWarningThere) {
  const std::string sources = R"(class A { @Test(dependsOnMethods = "gone") void a() {}
@Test(dependsOnMethods = "gone", alwaysRun = true) void b() {}
@Test(dependsOnGroups = "none") void c() {} })";
  EXPECT_THAT(faultsOf(sourcesOf(sources, "6.1.1")),
              ElementsAre(HasSubstr("error missing-method"), HasSubstr("warning missing-method"),
                          HasSubstr("warning missing-group")));
  EXPECT_THAT(faultsOf(sourcesOf(sources, "6.14.3")), AllOf(testing::SizeIs(3), testing::Each(HasSubstr("error"))));
}

TEST(TestngVersions, AnEmptyRunMakesVersion6LoseGroupDependencies) {
  const test::SampleProject project(R"(class A { @Test(groups = "a") void a() {} }
//- testng.xml
<suite name="s"><test name="t"><groups><run/><dependencies><group name="a" depends-on="none"/></dependencies></groups>
<classes><class name="A"/></classes></test></suite>)");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}, .testngVersion = "6.14.3"})), IsEmpty());
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}})), ElementsAre(HasSubstr("error missing-group")));
}

TEST(TestngSuites, AClassThatTheSuiteFilesLeaveOutNeedsNoConstructor) {
  const std::string sources = R"(class A { A(int n) {} @Test void a() {} } class B { @Test void b() {} }
//- pom.xml
<project/>)";
  EXPECT_THAT(faultsOf(sourcesOf(sources)), ElementsAre(HasSubstr("warning cannot-instantiate")));
  const test::SampleProject project(sources);
  project.write("pom.xml", R"(<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>
<configuration><suiteXmlFiles><suiteXmlFile>testng.xml</suiteXmlFile></suiteXmlFiles></configuration>
</plugin></plugins></build></project>)");
  project.write("testng.xml", "<suite name='s'><test name='t'><classes><class name='B'/></classes></test></suite>");
  EXPECT_THAT(faultsOf(project.analyse({})), IsEmpty());
}

TEST(TestngSuites, ASuiteNeedsAName) {
  const test::SampleProject project("class A { @Test void a() {} }");
  project.write("testng.xml", "<suite/>");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}})), ElementsAre("testng.xml:1:2 error invalid-suite"));
}

TEST(TestngSuites, AMissingClassIsAnErrorOnlyIfNoLibraryCanHaveIt) {
  const Analysis analysis =
      suiteOf(R"(//- shop/CartTest.java
package shop; class CartTest { @org.testng.annotations.Test void add() {} })",
              "<classes><class name='shop.CardTest'/>\n<class name='lib.SmokeTest'/><class name='${x}'/></classes>");
  EXPECT_THAT(faultsOf(analysis),
              ElementsAre("testng.xml:2:22 error missing-class", "testng.xml:3:13 warning missing-class"));
  EXPECT_EQ(analysis.diagnostics.at(0).replacement, R"("shop.CartTest")");
  EXPECT_EQ(analysis.diagnostics.at(0).span.endColumn, 37);
}

TEST(TestngSuites, APlaceholderIsUnknownNotWrong) {
  const Analysis analysis = suiteOf(R"(class A { @Test(dependsOnGroups = "db") void a() {} })",
                                    "<classes><class name='A'/><class name='${more}'/></classes>");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(HasSubstr("warning missing-group")));
  EXPECT_THAT(test::doubtsOf(analysis.scopes.front()), Contains(HasSubstr("${more}")));
}

TEST(TestngSuites, PositionsSurviveAByteOrderMarkLineEndsAndAccents) {
  const test::SampleProject project("class A { @Test void a() {} }");
  project.write("testng.xml", "\xEF\xBB\xBF<suite name='s'>\r\n<test name='é'/><test name='é'/>\r\n</suite>");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}})),
              ElementsAre("testng.xml:2:28 error duplicate-test-name"));
  project.write("testng.xml", "<?xml version='1.0'?>\n<beans/>");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}})), ElementsAre("testng.xml:2:2 error invalid-suite"));
  project.write("testng.xml", "<suite>\n<test name='a'></suite>");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"testng.xml"}})), ElementsAre(testing::StartsWith("testng.xml:2:")));
}

TEST(TestngSuites, IncludesStopAtTheLimit) {
  const test::SampleProject project;
  for (int i = 0; i <= 200; ++i)
    project.write(std::to_string(i) + ".xml", "<suite name='s'><suite-files><suite-file path='" +
                                                  std::to_string(i + 1) + ".xml'/></suite-files></suite>");
  EXPECT_THAT(faultsOf(project.analyse({.paths = {"0.xml"}})), ElementsAre("199.xml:1:47 warning limit-exceeded"));
}

TEST(TestngSuites, OfTwoClassesWithOneNameTheNearerIsMeant) {
  const test::SampleProject project(R"(//- one/pom.xml
<project/>
//- one/A.java
class A { @org.testng.annotations.Test void far() {} }
//- two/pom.xml
<project/>
//- two/A.java
class A { @org.testng.annotations.Test void near() {} }
//- two/testng.xml
<suite name="s"><test name="t"><classes><class name="A"/></classes></test></suite>)");
  EXPECT_THAT(orderOf(project.analyse({.paths = {"two/testng.xml"}})), ElementsAre("A::near"));
}

}  // namespace
}  // namespace afv::testng
