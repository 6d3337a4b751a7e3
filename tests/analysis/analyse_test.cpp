#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"

namespace afv::analysis {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr std::string_view twoModules = R"(
//- core/pom.xml
//- core/p/Base.java
package p; public abstract class Base { @org.testng.annotations.Test(dependsOnMethods = "gone") public void base() {} }
//- shop/pom.xml
//- shop/s/Login.java
package s; import org.testng.annotations.*; class Login { @Test void open() {}
  @Test(groups = "login", dependsOnMethods = "open") void signIn() {} @Test(dependsOnGroups = "none") void other() {} }
//- shop/s/Pay.java
package s; class Pay { @org.testng.annotations.Test(dependsOnGroups = "login") void pay() {} }
//- shop/s/Heir.java
package s; public class Heir extends p.Base {}
)";

/// The tests' ids, with `~` before those that are context.
std::vector<std::string> shownBy(const Analysis& analysis) {
  std::vector<std::string> ids;
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (node.kind == NodeKind::Test) ids.push_back((node.isContext ? "~" : "") + node.id.text());
  return ids;
}

TEST(Analyse, OneFileKeepsWhatItNeedsFromItsModuleButNotOthersFaults) {
  const Analysis analysis = test::SampleProject(twoModules).analyse({.paths = {"shop/s/Pay.java"}});
  EXPECT_THAT(shownBy(analysis), UnorderedElementsAre("~s.Login::open", "~s.Login::signIn", "s.Pay::pay"));
  EXPECT_EQ(test::nodeOf(analysis, "s.Pay::pay").layer, 2U);
  EXPECT_THAT(test::faultsOf(analysis), IsEmpty());
  EXPECT_EQ(analysis.scopes.at(0).module, "shop");
}

TEST(Analyse, ABaseClassAndItsHeirShowTheSameFlowAndFault) {
  const test::SampleProject project(twoModules);
  for (const char* path : {"core/p/Base.java", "shop/s/Heir.java"}) {
    const Analysis analysis = project.analyse({.paths = {path}});
    EXPECT_THAT(shownBy(analysis), ElementsAre("s.Heir::base"));
    EXPECT_THAT(test::faultsOf(analysis), ElementsAre("core/p/Base.java:1:89 error missing-method"));
  }
}

TEST(Analyse, SaysWhatItLookedForWhenThereAreNoTests) {
  const test::SampleProject project(
      "abstract class Lone { @Test void a() {} }\n//- a/A.java\nclass A {}\n//- b/x.txt\n");
  const auto messageFor = [&](const char* path) {
    return project.analyse({.paths = {path}}).diagnostics.at(0).message;
  };
  EXPECT_EQ(messageFor("a"), "no tests in a: looked for TestNG and JUnit test methods in 1 Java file");
  EXPECT_EQ(messageFor("b"), "no tests in b: found no Java file, outside build output and ignored folders");
  EXPECT_EQ(messageFor("Sample.java"), "no tests in Sample.java: Lone is abstract, and no test class inherits from it");
}

TEST(Analyse, OfTwoClassesWithOneNameInAModuleTheNamedOneIsUsed) {
  const test::SampleProject project(R"(
//- one/T.java
class T { @org.testng.annotations.Test void one() {} }
//- two/T.java
class T { @org.testng.annotations.Test void two() {} }
)");
  EXPECT_THAT(shownBy(project.analyse({.paths = {"two"}})), ElementsAre("T::two"));
  EXPECT_THAT(test::faultsOf(project.analyse()), ElementsAre("two/T.java:1:7 warning duplicate-class"));
}

TEST(Analyse, AChildSuiteIsCheckedWithItsParentsParameters) {
  const test::SampleProject project(R"(public class T { @Test @Parameters("shop") public void a(String shop) {} }
//- child.xml
<suite name="child"><test name="t"><classes><class name="T"/></classes></test></suite>
//- parent.xml
<suite name="parent"><parameter name="shop" value="x"/><suite-files><suite-file path="child.xml"/></suite-files></suite>
//- twice.xml
<!-- a comment --><suite name="s"><test name="t"/><test name="t"/></suite>
//- logback.xml
<configuration/>
)");
  std::vector<std::string> errors =
      test::faultsOf(project.analyse({.detail = Detail::Faults, .subject = analysis::Subject::DeclaredRuns}));
  std::erase_if(errors, [](const std::string& fault) { return fault.find(" error ") == std::string::npos; });
  EXPECT_THAT(errors, ElementsAre(testing::MatchesRegex("twice.xml:1:.* error duplicate-test-name")));
}

TEST(Analyse, ParametersAreLeftToTheModulesSuiteWhateverIsNamed) {
  const test::SampleProject project(R"(public class T { @Test @Parameters("shop") public void a(String shop) {} }
//- other/pom.xml
//- other/all.xml
<suite name="s"/>
)");
  EXPECT_THAT(test::faultsOf(project.analyse()), ElementsAre(testing::EndsWith("missing-parameter")));
  project.write("suites/all.xml", R"(<suite name="s"><parameter name="shop" value="x"/></suite>)");
  for (const char* path : {".", "Sample.java"})
    EXPECT_THAT(test::faultsOf(project.analyse({.paths = {path}})), ElementsAre()) << path;
}

}  // namespace
}  // namespace afv::analysis
