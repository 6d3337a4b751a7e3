// Which fields tests share, within a class and between classes, and which writer a reader gets.

#include "hidden/hidden_sample.hpp"

namespace afv::test {
namespace {

std::string edgesWithMembers(std::string_view members) {
  return hiddenEdgesOf(
      fmt::format("class T {{\n{}\n@Test void a() {{ id = make(); }}\n@Test void b() {{ use(id); }} }}", members));
}

TEST(HiddenClasses, CountsAFieldThatNothingFills) {
  for (const char* members :
       {"String id;", "private static String id = null;", "String other = \"a\", id;",
        "@SuppressWarnings(\"unused\") String id;", "String id; @BeforeClass void start() { id = null; }",
        "String id; @BeforeClass void start() { String id = make(); }",
        "String id; @AfterClass void end() { id = make(); }", "String id; T(String id) { }",
        "String id; private void unused() { id = make(); }", "String id; @AfterMethod void log() { use(id); }"})
    EXPECT_EQ(edgesWithMembers(members), "a>b:id") << members;
}

TEST(HiddenClasses, LeavesOutAFieldThatSomethingElseFills) {
  for (const char* members :
       {"String id = \"a\";", "@Inject String id;", "String id; { id = make(); }",
        "static String id; static { id = make(); }", "String id; T() { id = make(); }",
        "String id; String other = load(); String load() { return id = make(); }",
        "String id; @BeforeClass void start() { id = make(); }",
        "String id; @BeforeSuite void start() { load(); } private void load() { id = make(); }",
        "String id; @BeforeClass void start() { a(); }", "String id; @BeforeMethod void clear() { id = null; }",
        "String id; @AfterMethod void clear() { id = null; }",
        "String id; @DataProvider Object[][] rows() { id = make(); return null; }",
        "String id; @Factory static Object[] all() { T it = new T(); it.id = make(); return null; }",
        "String id; @PostConstruct void start() { id = make(); } @Test void c() { start(); }",
        "String id; public void start() { start(1); } void start(int n) { id = make(); }",
        "static String id; @BeforeClass void start() { T.load(); } private static void load() { id = make(); }",
        "String id; public void setId(String id) { this.id = id; }",
        "String id; class Watcher implements Observer { public void see() { id = make(); } }"})
    EXPECT_EQ(edgesWithMembers(members), "") << members;
}

TEST(HiddenClasses, ADeclaredPathExcusesTheReader) {
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String id;
    @Test(groups = "start") void a() { id = make(); }
    @Test(dependsOnMethods = "a") void b() { use(id); }
    @Test(dependsOnMethods = "b") void c() { use(id); }
    @Test(dependsOnGroups = "start") void d() { use(id); }
    @Test(dependsOnMethods = "Other.last") void e() { use(id); }
    @Test void f() { use(id); } }
  class Other {
    @Test(dependsOnMethods = "T.a") void first() {}
    @Test(dependsOnMethods = "first") void middle() {}
    @Test(dependsOnMethods = "middle") void last() {} })"),
            "a>f:id");
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String id;
    @Test(enabled = false) void a() { id = make(); }
    @Test void b() { a(); }
    @Test(dependsOnMethods = "b") void c() { use(id); } })"),
            "");
}

TEST(HiddenClasses, TheReaderGetsTheLastValueBeforeIt) {
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String id;
    @Test(priority = 1) void z() { id = make(); }
    @Test(priority = 2) void y() { id = renew(id); }
    @Test(priority = 3) void x() { use(id); }
    @Test(priority = 4) void w() { id = make(); }
    @Test(priority = 5) void v() { x(); } })"),
            "w>v:id y>x:id z>y:id");
}

TEST(HiddenClasses, NeedsAWriterThatCanRunFirst) {
  EXPECT_EQ(hiddenEdgesOf("class T { String id; @Test void a() { use(id); } @Test void b() { id = make(); } }"),
            "b>a:id");
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String id;
    @Test void a() { use(id); } @Test(dependsOnMethods = "a") void b() { id = make(); } })"),
            "");
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String id;
    @Test(enabled = false) void a() { id = make(); } @Test void b() { use(id); } })"),
            "");
  EXPECT_EQ(hiddenEdgesOf(R"(class T { String x, y;
    @Test void a() { x = make(); use(y); } @Test void b() { y = make(); use(x); } })"),
            "a>b:x");
}

TEST(HiddenClasses, FollowsTheHierarchy) {
  EXPECT_EQ(hiddenEdgesOf(R"(
    abstract class Base { protected String id; private String token;
      void signIn() { token = make(); } String token() { return token; }
      abstract void check(); void start() {}
      @Test void z() { check(); } }
    class Plain extends Base {
      @Test void a() { super.id = make(); signIn(); } @Test void b() { use(token()); } void check() { use(id); } }
    class Prepared extends Base { @BeforeClass void begin() { signIn(); }
      @Test void c() { signIn(); } @Test void d() { use(token()); } void check() {} }
    class Hiding extends Base { String id = "own";
      @Test void e() { super.id = make(); } void check() { use(id); } })"),
            "a>b:token a>z:id");
}

TEST(HiddenClasses, OnlyTheScratchFieldsOfAMuchUsedBaseAreLeftOut) {
  std::string source = R"(
    abstract class Base { String page, token, reply; String token() { return token; }
      void signIn() { page = make(); token = make(); use(token); } void ask() { reply = make(); use(reply); } }
    class T extends Base { @Test void a() { signIn(); ask(); } @Test void b() { use(page, token(), reply); } })";
  EXPECT_EQ(hiddenEdgesOf(source), "a>b:token, page, reply");
  for (int number = 0; number < 50; ++number) source += fmt::format("class T{} extends Base {{}}\n", number);
  EXPECT_EQ(hiddenEdgesOf(source), "a>b:token, page");
}

TEST(HiddenClasses, AnOverrideOfSetUpFillsToo) {
  EXPECT_EQ(hiddenEdgesOf(R"(
    abstract class Base { @BeforeClass void start() { prepare(); } void prepare() {} }
    class One extends Base { String id; void start() { id = make(); }
      @Test void a() { id = make(); } @Test void b() { use(id); } }
    class Two extends Base { String id; void prepare() { id = make(); }
      @Test void a() { prepare(); } @Test void b() { use(id); } })"),
            "");
}

TEST(HiddenClasses, KnowsTheTestsOfAClassLevelAnnotation) {
  EXPECT_EQ(hiddenEdgesOf("@Test class T { String id; public void a() { id = make(); } public void b() { use(id); } }"),
            "a>b:id");
}

constexpr std::string_view staticsOfThreeKinds = R"(
//- a/Base.java
package a; public class Base { protected static String token; protected String own; }
//- a/Data.java
package a; public class Data { public static String user; public static String cart; }
//- a/LoginTest.java
package a;
public class LoginTest extends Base { @org.testng.annotations.Test
  public void signIn() { token = make(); own = make(); Data.user = make(); Data.cart = make(); } }
//- b/PayTest.java
package b; import a.Base; import a.Data; import static a.Data.cart;
public class PayTest extends Base { @org.testng.annotations.Test void pay() { use(token, own, Data.user, cart); } }
)";

TEST(HiddenClasses, StaticFieldsLinkClasses) {
  EXPECT_EQ(hiddenEdgesOf(staticsOfThreeKinds), "LoginTest::signIn>PayTest::pay:token, user, cart");
}

TEST(HiddenClasses, AnyOtherCodeMayFillAStaticField) {
  EXPECT_EQ(hiddenEdgesOf(std::string(staticsOfThreeKinds) + R"(//- c/Pages.java
package c; import a.*; class Pages { void open() { Data.user = make(); } }
//- a/Start.java
package a; class Start extends Base { @org.testng.annotations.BeforeSuite void start() { token = make(); } }
)"),
            "LoginTest::signIn>PayTest::pay:cart");
  EXPECT_EQ(
      hiddenEdgesOf(
          R"(class T { @Test void a() { Data.x = make(); Data.y = make(); } @Test void b() { use(Data.x, Data.y); } }
//- Data.java
class Data { static String x, y; static { x = load(); } static void keep(String it) { y = it; } })"),
      "");
  EXPECT_EQ(hiddenEdgesOf(R"(
    class Login { static String token; @Test void signIn() { token = make(); } }
    class Pay { @Test void pay() { new Login().signIn(); use(Login.token); } })"),
            "");
}

TEST(HiddenClasses, JUnitSharesAnObjectOnlyIfItIsToldTo) {
  const auto edgesOf = [](std::string_view annotation, std::string_view field) {
    return hiddenEdgesOf(fmt::format(R"(//- T.java
      import org.junit.jupiter.api.*;
      {} class T {{ {}
        @Test void a() {{ id = make(); }} @Test void b() {{ use(id); }}
        @Nested class Inner {{ @Test void c() {{ use(id); }} }} }})",
                                     annotation, field));
  };
  EXPECT_EQ(edgesOf("", "String id;"), "");
  EXPECT_EQ(edgesOf("", "static String id;"), "T::a>T$Inner::c:id a>b:id");
  EXPECT_EQ(edgesOf("@TestInstance(TestInstance.Lifecycle.PER_CLASS)", "String id;"), "T::a>T$Inner::c:id a>b:id");
  EXPECT_EQ(edgesOf("", "static String id; @BeforeAll static void start() { id = make(); }"), "");
  EXPECT_EQ(hiddenEdgesOf(R"(//- T.java
    import org.junit.*;
    public class T { static String id; String own;
      @Test public void a() { id = make(); own = make(); } @Test public void b() { use(id, own); } })"),
            "a>b:id");
}

TEST(HiddenClasses, BrokenCodeGivesNothing) {
  for (const char* source : {"class T { String id; @Test void a() { id = make(); } @Test void b() { use(id); ",
                             "class T extends T.In { static class In { } @Test void a() { id = make(); } }",
                             "class T { String id; @Test void a() { id = make(); } @Test void b() { use(id]; } }"})
    EXPECT_TRUE(undeclaredDependenciesOf(SampleProject(source).analyse()).empty()) << source;
}

TEST(HiddenClasses, OneFileGetsWhatItsWritersNeedInTurn) {
  constexpr std::string_view files = R"(//- Login.java
    import org.testng.annotations.*;
    class Login { String user; static String token;
      @Test void register() { user = make(); } @Test void signIn() { token = make(user); } }
//- Pay.java
    import org.testng.annotations.*;
    class Pay { @Test void pay() { use(Login.token); } }
//- Search.java
    import org.testng.annotations.*;
    class Search { String word; @Test void add() { word = make(); } @Test void find() { use(word); } })";
  EXPECT_EQ(hiddenEdgesOf(files, "Pay.java"), "Login::signIn>Pay::pay:token register>signIn:user");
  EXPECT_EQ(hiddenEdgesOf(files, "Search.java"), "add>find:word");
}

}  // namespace
}  // namespace afv::test
