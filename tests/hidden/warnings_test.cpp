// What the warning says, and what its fix writes.

#include <ranges>

#include "features/editor/text_edit.hpp"
#include "hidden/hidden_sample.hpp"

namespace afv::test {
namespace {

using testing::IsSubstring;

std::vector<Diagnostic> warningsIn(std::string_view files) {
  return undeclaredDependenciesOf(SampleProject(files).analyse({.detail = Detail::Faults}));
}

std::string notesIn(std::string_view files) {
  std::string notes;
  for (const Diagnostic& warning : warningsIn(files))
    for (const Note& note : warning.notes) notes += note.message + "\n";
  return notes;
}

/// The file after the fix of its one warning.
std::string afterFix(std::string text) {
  const std::vector<Diagnostic> warnings = warningsIn("//- T.java\n" + text);
  EXPECT_EQ(warnings.size(), 1) << text;
  for (const SourceEdit& edit : std::views::reverse(warnings.at(0).fix.edits))
    features::applyEdit(text, {edit.span, edit.text});
  return text;
}

TEST(HiddenWarnings, OneForEachClassWithAllItsReaders) {
  const std::vector<Diagnostic> warnings = warningsIn(R"(
class T { String id;
  @Test(priority = 1) void add() { id = make(); }
  @Test(priority = 2) void find() { use("é", id); }
  @Test(priority = 3) void remove() { use(id); } })");
  ASSERT_EQ(warnings.size(), 1);
  const Diagnostic& warning = warnings[0];
  EXPECT_EQ(warning.message, "find reads id, which add assigns, but does not depend on it; 1 more test is like it");
  EXPECT_EQ(textsOf(warning.tests), (std::vector<std::string>{"T::find", "T::remove"}));
  ASSERT_EQ(warning.notes.size(), 4);
  EXPECT_EQ(warning.notes[0].span, (Span{4, 46, 4, 48}));
  EXPECT_EQ(warning.notes[1].span, (Span{3, 36, 3, 38}));
  EXPECT_EQ(warning.notes[2].message, "also: remove reads id from add");
  EXPECT_EQ(warning.notes[3].message,
            "id is unset when find runs alone or in parallel, as only their priorities put add first");
  EXPECT_EQ(warning.fix.title, "add dependsOnMethods to 2 tests");
}

TEST(HiddenWarnings, ABaseClassIsReportedOnce) {
  const std::vector<Diagnostic> warnings = warningsIn(R"(
    abstract class Base { String id; @Test void a() { id = make(); } @Test void b() { use(id); } }
    class One extends Base {} class Two extends Base {})");
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_EQ(textsOf(warnings[0].tests), (std::vector<std::string>{"One::b", "Two::b"}));
}

TEST(HiddenWarnings, SaysThatTheReaderRunsFirstOnlyIfThatIsKnown) {
  const std::string source =
      "class T { String id; @Test void check() { use(id); } @Test void make() { id = next(); } }";
  EXPECT_PRED_FORMAT2(IsSubstring, "check already runs before make", notesIn(source));
  EXPECT_PRED_FORMAT2(IsSubstring, "alone or in parallel, or before make", notesIn(source + R"(
//- testng.xml
<suite name="s"><test name="t"><classes><class name="T">
<methods><include name="make"/><include name="check"/></methods></class></classes></test></suite>)"));
}

TEST(HiddenWarnings, ASuiteMayDeclareTheDependency) {
  EXPECT_EQ(notesIn(R"(class T { String id;
  @Test(groups = "first") void a() { id = make(); } @Test(groups = "second") void b() { use(id); } }
//- testng.xml
<suite name="s"><test name="t"><groups><dependencies><group name="second" depends-on="first"/></dependencies></groups>
<classes><class name="T"/></classes></test></suite>)"),
            "");
}

TEST(HiddenWarnings, CanBeSuppressedAndKeepsTheEdge) {
  constexpr std::string_view off = "@SuppressWarnings(\"autoflowview:undeclared-dependency\")";
  for (int place = 0; place < 3; ++place) {
    const std::string source =
        fmt::format("{} class T {{ {} String id; @Test void a() {{ id = make(); }} {} @Test void b() {{ use(id); }} }}",
                    place == 0 ? off : "", place == 1 ? off : "", place == 2 ? off : "");
    EXPECT_TRUE(warningsIn(source).empty()) << source;
    EXPECT_EQ(hiddenEdgesOf(source), "a>b:id");
  }
}

TEST(HiddenFixes, AddToEachFormOfTheAnnotation) {
  const auto classWith = [](std::string_view annotation) {
    return fmt::format(
        "import org.testng.annotations.*;\nclass T {{ String id; @Test void other() {{}}\n"
        "@Test void a() {{ id = make(); }} /* é😀 */ {} void b() {{ use(id); }} }}",
        annotation);
  };
  const std::vector<std::pair<std::string_view, std::string_view>> forms = {
      {"@Test", R"(@Test(dependsOnMethods = "a"))"},
      {"@Test ()", R"(@Test (dependsOnMethods = "a"))"},
      {R"x(@Test(attributes = {@A(values = ")"), @B} /* why */))x",
       R"x(@Test(attributes = {@A(values = ")"), @B}, dependsOnMethods = "a" /* why */))x"},
      {R"(@Test(dependsOnMethods = "other", priority = 1))",
       R"(@Test(dependsOnMethods = {"other", "a"}, priority = 1))"},
      {R"(@Test(dependsOnMethods = { "other" }))", R"(@Test(dependsOnMethods = { "other", "a" }))"},
      {R"(@Test(dependsOnMethods = {"other",}))", R"(@Test(dependsOnMethods = {"other", "a"}))"},
      {"@Test(dependsOnMethods = {})", R"(@Test(dependsOnMethods = {"a"}))"}};
  for (const auto& [before, after] : forms) {
    EXPECT_EQ(afterFix(classWith(before)), classWith(after));
    EXPECT_EQ(faultsOf(SampleProject("//- T.java\n" + classWith(after)).analyse()), std::vector<std::string>());
  }
}

TEST(HiddenFixes, AnnotateAMethodOnlyIfItLosesNothingOfItsClass) {
  const auto classWith = [](std::string_view attribute, std::string_view annotation) {
    return fmt::format(
        "import org.testng.annotations.Test;\r\n@Test({}) class T {{ String x, y;\r\n"
        "\tpublic void a() {{ x = make(); }} public void b() {{ y = make(); }}\r\n\t{}public void c() {{ use(x, y); }} "
        "}}",
        attribute, annotation);
  };
  EXPECT_EQ(afterFix(classWith("groups = \"g\"", "")),
            classWith("groups = \"g\"", "@Test(dependsOnMethods = {\"a\", \"b\"})\r\n\t"));
  EXPECT_EQ(afterFix(classWith("timeOut = 9", "")), classWith("timeOut = 9", ""));
}

TEST(HiddenFixes, SayIfTheReaderMayMove) {
  const std::string source = "class T { String id; @Test void a() { id = make(); } @Test void b() { use(id); } ";
  EXPECT_EQ(warningsIn(source + "}").at(0).fix.title, "add dependsOnMethods = \"a\" to b");
  EXPECT_EQ(warningsIn(source + "@Test void c() {} }").at(0).fix.title,
            "add dependsOnMethods = \"a\" to b, which may change the order");
}

TEST(HiddenFixes, NoneIfARunMayHaveTheReaderWithoutTheWriter) {
  const auto hasFix = [](std::string_view ofWriter, std::string_view ofReader, std::string_view suite = {}) {
    const SampleProject project(
        fmt::format("class T {{ String id; @Test(groups = {{{}}}) void a() {{ id = make(); }} "
                    "@Test(groups = {{{}}}) void b() {{ use(id); }} }}{}",
                    ofWriter, ofReader, suite));
    const Analysis checked = project.analyse({.detail = Detail::Faults, .subject = analysis::Subject::DeclaredRuns});
    EXPECT_EQ(undeclaredDependenciesOf(project.analyse({.paths = {"Sample.java"}})), undeclaredDependenciesOf(checked));
    return !undeclaredDependenciesOf(checked).at(0).fix.edits.empty();
  };
  EXPECT_TRUE(hasFix(R"("all", "smoke")", R"("all")"));
  EXPECT_FALSE(hasFix(R"("all")", R"("all", "smoke")"));
  EXPECT_FALSE(hasFix("", "", R"(
//- testng.xml
<suite name="s"><test name="t"><classes><class name="T"><methods><exclude name="a"/></methods></class></classes></test></suite>)"));
}

TEST(HiddenFixes, AnotherClassGetsOnlyAdvice) {
  const std::vector<Diagnostic> warnings = warningsIn(R"(//- p/T.java
    package p; import org.testng.annotations.*;
    class Login { static String token; @Test void signIn() { token = make(); } }
    class Pay { @Test void pay() { use(Login.token); } })");
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_TRUE(warnings[0].fix.edits.empty());
  EXPECT_PRED_FORMAT2(IsSubstring, "dependsOnMethods = \"p.Login.signIn\"", warnings[0].notes.back().message);
}

TEST(HiddenFixes, JupiterGetsAnOrderOnce) {
  const std::string fixed = afterFix(R"(package p;

import org.junit.jupiter.api.Test;

public class T {
  static String id, cart;
  @Test void pay() { use(cart); }
  @Test void fill() { cart = make(id); }
  @Test
  void signIn() { id = make(); }
})");
  EXPECT_EQ(fixed, R"(package p;

import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public class T {
  static String id, cart;
  @Test void pay() { use(cart); }
  @Order(2)
  @Test void fill() { cart = make(id); }
  @Order(1)
  @Test
  void signIn() { id = make(); }
})");
  EXPECT_EQ(afterFix(fixed), fixed);
  EXPECT_PRED_FORMAT2(IsSubstring, "only their @Order numbers put", notesIn("//- T.java\n" + fixed));
}

}  // namespace
}  // namespace afv::test
