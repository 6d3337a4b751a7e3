#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "features/editor/code_lenses.hpp"
#include "features/editor/completion.hpp"
#include "features/editor/flow_list.hpp"
#include "features/editor/hover.hpp"
#include "features/editor/navigation.hpp"
#include "features/editor/quick_fixes.hpp"
#include "features/marked_project.hpp"

namespace afv::features {
namespace {

using test::javaFile;
using test::MarkedProject;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// As `Cart.java:3 add`.
std::vector<std::string> describePlaces(MarkedProject& sample, const std::vector<NamePlace>& places) {
  std::vector<std::string> lines;
  lines.reserve(places.size());
  for (const NamePlace& place : places)
    lines.push_back(sample.project.fileOf(place.path) + ':' + std::to_string(place.span.line) + ' ' +
                    sample.textAt(place.path, place.span));
  return lines;
}

TEST(Hover, TellsWhatAPrerequisiteNeedsAndWhatNeedsIt) {
  MarkedProject sample(javaFile("Cart.java", R"(class Cart {
    @Test void open() {}
    @Test(dependsOnMethods = "open", description = "Adds *one*") void add() {}
    @Test(dependsOnMethods = "a^dd") void pay() {} })"));
  const Hover hover = getHover(sample.project, sample.cursor).value();
  EXPECT_EQ(sample.textAt(sample.cursor.path, hover.span), "add");
  ASSERT_EQ(hover.entries.size(), 1U);
  EXPECT_EQ(hover.entries[0].name, "Cart.add");
  EXPECT_EQ(hover.entries[0].what, "test");
  EXPECT_EQ(hover.entries[0].description, "Adds *one*");
  EXPECT_THAT(hover.entries[0].needs, ElementsAre("open"));
  EXPECT_THAT(hover.entries[0].neededBy, ElementsAre("pay"));
}

TEST(Hover, ListsTheTestsOfAGroup) {
  MarkedProject sample(javaFile("Cart.java", R"(class Cart {
    @Test(groups = "full") void add() {}
    @Test(dependsOnGroups = "^full") void pay() {} })"));
  const HoverEntry group = getHover(sample.project, sample.cursor).value().entries.at(0);
  EXPECT_EQ(group.what, "group of 1 test");
  EXPECT_THAT(group.holds, ElementsAre("Cart.add"));
  EXPECT_THAT(group.neededBy, ElementsAre("Cart.pay"));
}

TEST(Hover, OnlyNamesTheManyMatchesOfAPattern) {
  MarkedProject sample(javaFile("Cart.java", R"(class Cart {
    @Test void add1() {} @Test void add2() {} @Test void add3() {} @Test void add4() {}
    @Test(dependsOnMethods = "add^.*") void pay() {} })"));
  const Hover hover = getHover(sample.project, sample.cursor).value();
  EXPECT_THAT(hover.entries, IsEmpty());
  EXPECT_THAT(hover.matches, ElementsAre("Cart.add1", "Cart.add2", "Cart.add3", "Cart.add4"));
}

TEST(Hover, LeavesAJavaNameToJavasLanguageServer) {
  MarkedProject sample(javaFile("Cart.java", "class Cart { @Test void a^dd() {} }"));
  EXPECT_FALSE(getHover(sample.project, sample.cursor));
}

TEST(Completions, FinishAStringThatIsStillOpenAndLeaveTheTextAsItWas) {
  MarkedProject sample(javaFile("Cart.java", "class Cart {\n@Test void add() {}\n@Test(dependsOnMethods = \"a^\n}"));
  const std::string before = sample.project.workspace().read("Cart.java").text;
  const Completions completions = getCompletions(sample.project, sample.cursor).value();
  EXPECT_EQ(completions.kind, CompletionKind::Method);
  EXPECT_EQ(sample.textAt(sample.cursor.path, completions.replaced), "a");
  EXPECT_THAT(completions.items, ElementsAre(Field(&Completion::name, "add")));
  EXPECT_EQ(sample.project.workspace().read("Cart.java").text, before);
}

TEST(Completions, AreEscapedForASuiteFile) {
  MarkedProject sample(javaFile("Cart.java", R"(class Cart { @Test(groups = "a&b") void add() {} })") + R"(//- all.xml
    <suite name="s"><test name="t"><groups><run><include name="^"/></run></groups>
    <classes><class name="Cart"/></classes></test></suite>)");
  EXPECT_THAT(getCompletions(sample.project, sample.cursor).value().items,
              ElementsAre(Field(&Completion::sourceText, "a&amp;b")));
}

TEST(Navigation, LeadsFromAStringToAnInheritedMethod) {
  MarkedProject sample(
      javaFile("Base.java", "abstract class Base { @Test public void open() {} }") +
      javaFile("Cart.java", R"(class Cart extends Base { @Test(dependsOnMethods = "op^en") void a() {} })"));
  EXPECT_THAT(describePlaces(sample, getDefinitions(sample.project, sample.cursor)), ElementsAre("Base.java:2 open"));
}

TEST(Navigation, FindsReferencesInAnnotationsAndSuiteFiles) {
  MarkedProject sample(javaFile("Cart.java", R"(class Cart { @Test void a^dd() {}
    @Test(dependsOnMethods = "add") void pay() {} })") +
                       R"(//- all.xml
    <suite name="s"><test name="t"><classes><class name="Cart">
    <methods><include name="add"/></methods></class></classes></test></suite>)");
  EXPECT_THAT(describePlaces(sample, getReferences(sample.project, sample.cursor, true)),
              UnorderedElementsAre("Cart.java:3 add", "all.xml:2 add"));
}

TEST(CodeLenses, OfferToRunOnlyWhatRuns) {
  MarkedProject sample(
      javaFile("Cart.java", "^class Cart { @Test void on() {} @Test(enabled = false) void off() {} }"));
  std::vector<std::string> lenses;
  for (const CodeLens& lens : getCodeLenses(sample.project, sample.cursor.path))
    lenses.push_back((lens.action == LensAction::ShowFlow ? "show " : "run ") + lens.className + ' ' + lens.method);
  EXPECT_THAT(lenses, UnorderedElementsAre("show Cart ", "run Cart ", "show Cart on", "run Cart on", "show Cart off"));
}

TEST(FileChecks, SeeUnsavedTextAndOfferItsFix) {
  MarkedProject sample(javaFile("Cart.java", "^class Cart {}"));
  OpenProjects projects(sample.project.root(), {});
  projects.setFolders({});
  projects.setBuffer(sample.cursor.path, std::make_shared<const std::string>(R"(import org.testng.annotations.*;
    class Cart { @Test void signIn() {}
    @Test(dependsOnMethods = "singIn") void pay() {} })"));
  const std::vector<Diagnostic> found = checkFile(projects, sample.cursor.path, {});
  ASSERT_THAT(found, ElementsAre(Field(&Diagnostic::code, "missing-method")));
  EXPECT_THAT(getQuickFixes(found), ElementsAre(Field(&QuickFix::title, "Change to \"signIn\"")));
}

TEST(FileChecks, SeeABaseClassThroughItsSubclassInAnotherModule) {
  MarkedProject sample(
      "//- base/pom.xml\n<project/>\n//- shop/pom.xml\n<project/>\n" +
      javaFile("base/Base.java", R"(^abstract class Base { @Test(dependsOnMethods = "gone") public void a() {} })") +
      javaFile("shop/Cart.java", "class Cart extends Base {}"));
  OpenProjects projects(sample.project.root(), {});
  projects.setFolders({});
  const WholeCheck whole = checkProjects(projects);
  EXPECT_EQ(whole.subclasses.at(sample.cursor.path), sample.project.pathOf("shop/Cart.java"));
  EXPECT_THAT(checkFile(projects, sample.cursor.path, whole.subclasses),
              ElementsAre(Field(&Diagnostic::code, "missing-method")));
}

TEST(FlowList, HasEachModulesClassesAndSuiteFiles) {
  const MarkedProject sample("//- shop/pom.xml\n<project/>\n//- shop/all.xml\n<suite name='s'/>\n" +
                             javaFile("shop/Cart.java", "class Cart { @Test void a() {} @Test void b() {} }"));
  OpenProjects projects(sample.project.root(), {});
  projects.setFolders({});
  const std::vector<ListedModule> modules = getFlowList(projects);
  ASSERT_THAT(modules, ElementsAre(Field(&ListedModule::folder, "shop")));
  EXPECT_THAT(modules[0].suiteFiles, ElementsAre(sample.project.pathOf("shop/all.xml")));
  ASSERT_THAT(modules[0].flows, ElementsAre(Field(&ListedFlow::className, "Cart")));
  EXPECT_EQ(modules[0].flows[0].tests, 2U);
}

}  // namespace
}  // namespace afv::features
