#include "features/rename/method_fixes.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "features/marked_project.hpp"

namespace afv::features {
namespace {

using test::javaFile;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A project whose history has seen its files as they are given.
class EditedProject {
 public:
  explicit EditedProject(const std::string& files) : sample(files) { check(); }

  void replace(const std::string& file, std::string_view old, std::string_view text) {
    std::string edited = sample.project.workspace().read(file).text;
    sample.project.workspace().setBuffer(file, edited.replace(edited.find(old), old.size(), text));
    check();
  }

  std::vector<QuickFix> fixesOn(const std::string& file, uint32_t line) {
    SelectedLines lines{sample.project.pathOf(file), {line, 1, line, 1}};
    for (Diagnostic found : sample.project.analyse({}, Detail::Faults).diagnostics) {
      found.file = sample.project.pathOf(found.file);
      if (found.file == lines.path && found.span.line == line) lines.diagnostics.push_back(found);
    }
    return getFixesAfterRename(sample.project, lines, history_);
  }

  std::vector<std::string> titlesOn(const std::string& file, uint32_t line) {
    std::vector<std::string> titles;
    for (const QuickFix& fix : fixesOn(file, line)) titles.push_back(fix.title + (fix.isPreferred ? " *" : ""));
    return titles;
  }

  test::MarkedProject sample;

 private:
  void check() { history_.note(sample.project, *sample.project.analyse({}, Detail::Faults).declarations); }

  MethodHistory history_;
};

TEST(MethodFixes, OneFixMendsAllThatNamedTheMethodAndNothingElse) {
  EditedProject edited(
      javaFile("Base.java", R"(public abstract class Base { @Test public void signIn() {}
@Test(dependsOnMethods = "signIn") public void browse() {} })") +
      javaFile("Cart.java", R"(public class Cart extends Base {
static final String FIRST = "signIn";
@Test(dependsOnMethods = FIRST) public void pay() {}
@Test(dependsOnMethods = {"pay", "Base.signIn"}, enabled = false) public void ship() {} })") +
      javaFile("Own.java", R"(class Own { @Test void signIn() {} @Test(dependsOnMethods = "signIn") void b() {} })") +
      javaFile("Broken.java", R"(class Broken { @Test(dependsOnMethods = "signIn") void b() {} })") + R"(//- s.xml
<suite name="s"><test name="t"><classes><class name="Own"><methods><include name="signIn"/></methods></class>
<class name="Cart"><methods><include name="signIn"/></methods></class></classes></test><test name="u" enabled="false">
<classes><class name="Cart"><methods><exclude name="signIn"/></methods></class></classes></test></suite>)");
  edited.replace("Base.java", "signIn", "authenticate");
  for (const auto& [file, line] : {std::pair("Base.java", 2U), {"Base.java", 3U}, {"Cart.java", 4U}, {"s.xml", 2U}})
    EXPECT_THAT(edited.titlesOn(file, line), ElementsAre(R"(Change all 5 uses of "signIn" to "authenticate" *)"))
        << file;
  EXPECT_THAT(
      edited.sample.linesAfter(edited.fixesOn("Base.java", 2).at(0).edits),
      ElementsAre(HasSubstr(R"("authenticate") public void browse)"), R"(static final String FIRST = "authenticate";)",
                  HasSubstr(R"({"pay", "Base.authenticate"})"),
                  HasSubstr(R"("Cart"><methods><include name="authenticate"/>)"),
                  HasSubstr(R"(<exclude name="authenticate"/>)")));
  EXPECT_THAT(edited.titlesOn("Broken.java", 2), IsEmpty());
}

std::string chainOfSteps(const std::string& needed) {
  return javaFile("A.java", fmt::format(R"(class A {{ @Test void open() {{}} @Test void openCart() {{}}
@Test(dependsOnMethods = "{0}") void pay() {{}}
@Test(dependsOnMethods = "{0}") void save() {{}}
@Test(dependsOnMethods = "pay") void ship() {{}} }})",
                                        needed));
}

TEST(MethodFixes, FollowANameWhileItIsTyped) {
  EditedProject edited(chainOfSteps("openCart"));
  edited.replace("A.java", "openCart()", "open( )");
  edited.replace("A.java", "open( )", "( )");
  edited.replace("A.java", "( )", "fill()");
  EXPECT_THAT(edited.titlesOn("A.java", 3), ElementsAre(R"(Change all 2 uses of "openCart" to "fill" *)"));
}

TEST(MethodFixes, ARenameThatWasSeenOutranksTheNearestName) {
  EditedProject edited(chainOfSteps("open"));
  edited.replace("A.java", "openCart", "opem");
  edited.replace("A.java", "open()", "start()");
  EXPECT_THAT(edited.titlesOn("A.java", 3),
              ElementsAre(R"(Change all 2 uses of "open" to "start" *)", R"(Change to "opem")"));
}

TEST(MethodFixes, WithoutAHistoryTheyOfferTheNearestNameOrEachThatMakesNoCycle) {
  EXPECT_THAT(EditedProject(chainOfSteps("openCrat")).titlesOn("A.java", 3),
              ElementsAre(R"(Change all 2 uses of "openCrat" to "openCart" *)", R"(Change to "openCart")"));
  EXPECT_THAT(
      EditedProject(chainOfSteps("begin")).titlesOn("A.java", 3),
      ElementsAre(R"(Change all 2 uses of "begin" to "open")", R"(Change all 2 uses of "begin" to "openCart")"));
}

TEST(MethodFixes, ADeletedMethodIsNotTakenForARenamedOne) {
  EditedProject edited(chainOfSteps("open"));
  edited.replace("A.java", "void open() {} @Test void openCart()", "void openCart() {} @Test void list()");
  EXPECT_THAT(edited.titlesOn("A.java", 2), IsEmpty());
}

TEST(MethodFixes, AHelperInThePlaceOfATestIsNoRename) {
  EditedProject edited(chainOfSteps("open"));
  edited.replace("A.java", "@Test void open()", "private void helper()");
  EXPECT_THAT(edited.titlesOn("A.java", 3), testing::Not(testing::Contains(HasSubstr("helper"))));
}

TEST(MethodFixes, AConstantThatOthersStillNeedKeepsItsValue) {
  for (const char* other :
       {"class B { @Test void open() {} @Test(dependsOnMethods = Names.FIRST) void c() {} }",
        R"(class B { @Test void opens() {} @Test(dependsOnMethods = Names.FIRST + "s") void c() {} })",
        "class B { @Parameters(Names.FIRST) @Test void c(String value) {} }",
        R"(class B { String address() { return "/" + Names.FIRST; } })"}) {
    EditedProject edited(javaFile("A.java", R"(class A { @Test void open() {}
@Test(dependsOnMethods = Names.FIRST) void c() {} })") +
                         javaFile("Names.java", R"(class Names { static final String FIRST = "open"; })") +
                         javaFile("B.java", other));
    edited.replace("A.java", "open()", "start()");
    EXPECT_THAT(edited.sample.linesAfter(edited.fixesOn("A.java", 2).at(0).edits),
                ElementsAre(R"(@Test(dependsOnMethods = "start") void c() {} })"))
        << other;
  }
}

TEST(MethodFixes, LeaveANameThatIsPutTogetherAndSaySo) {
  EditedProject edited(javaFile("A.java", R"(class A { @Test void open() {}
@Test(dependsOnMethods = "open") void b() {} @Test(dependsOnMethods = "A." + "open") void c() {} })"));
  edited.replace("A.java", "open()", "start()");
  EXPECT_THAT(edited.titlesOn("A.java", 3), ElementsAre(R"(Change 1 of 2 uses of "open" to "start" *)"));
}

TEST(MethodFixes, MendTheUsersOfADataProvider) {
  EditedProject edited(javaFile("A.java", R"(class A { @DataProvider Object[][] users() { return null; }
@Test(dataProvider = "users") void a(String u) {} @Test(dataProvider = "users") void b(String u) {} })"));
  edited.replace("A.java", "users()", "people()");
  EXPECT_THAT(edited.titlesOn("A.java", 3), ElementsAre(R"(Change all 2 uses of "users" to "people" *)"));
}

}  // namespace
}  // namespace afv::features
