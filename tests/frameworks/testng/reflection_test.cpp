// What comes of the way in which Java compiles, loads and calls the classes, and of how TestNG reads names.

#include "frameworks/testng/fixtures.hpp"

namespace afv::testng {
namespace {

using testing::EndsWith;

std::vector<std::string> lifecycleIn(const Analysis& analysis) {
  std::vector<std::string> ids;
  for (const Scope& scope : analysis.scopes)
    for (const Call& call : scope.lifecycle) ids.push_back(scope.nodes[call.node].id.text());
  return ids;
}

TEST(TestngCopies, ABareNameMeansTheCopyThatIsNoTest) {
  const auto sourcesWith = [](const std::string& modifiers, const std::string& middle = {}) {
    return sourcesOf("abstract class Base { @Test " + modifiers +
                     " void x() {} }\npublic abstract class Middle extends Base " + middle +
                     " {}\nclass A extends Middle { @Test(dependsOnMethods = \"x\") void a() {} }\n" +
                     "interface Helper { default void help() {} }");
  };
  const Analysis refused = sourcesWith("public");
  ASSERT_THAT(faultsOf(refused), ElementsAre("Sample.java:3:51 error excluded-dependency"));
  EXPECT_THAT(notesOf(refused.diagnostics.front()), Contains(EndsWith("make Base public")));
  EXPECT_THAT(faultsOf(sourcesWith("public final")), IsEmpty());
  EXPECT_THAT(faultsOf(sourcesWith("protected")), IsEmpty());
  EXPECT_THAT(faultsOf(sourcesWith("public", "implements Helper")), IsEmpty());
  for (const char* outside : {"implements lib.Helper", "implements Iterable<String>"})
    EXPECT_THAT(faultsOf(sourcesWith("public", outside)), ElementsAre(EndsWith("warning excluded-dependency")));
}

TEST(TestngDefaults, NoAfterMethodFollowsAPlainDefaultMethod) {
  const Analysis analysis = sourcesOf(R"(interface Steps { default void browse() {} }
@Test class A implements Steps { @AfterMethod public void after() {} public void pay() {} })");
  EXPECT_THAT(lifecycleIn(analysis), ElementsAre("A::pay", "A::after", "A::browse"));
}

TEST(TestngCopies, ConfigurationMethodsBelongToTheClassWithTheCopy) {
  const Analysis analysis =
      sourcesOf(R"(abstract class Base { @BeforeSuite public void open() {} @BeforeMethod public void z() {} }
public abstract class M extends Base { @BeforeMethod public void m() {} }
public abstract class N extends Base {}
class A extends M { @Test void a() {} } class B extends N { @Test void b() {} })");
  EXPECT_THAT(lifecycleIn(analysis), ElementsAre("A::open", "B::open", "A::m", "A::z", "A::a", "B::z", "B::b"));
  EXPECT_THAT(test::doubtsOf(analysis.scopes.front()), IsEmpty());
}

TEST(TestngCopies, AnInterfaceOfALibraryMakesTheOrderUncertainOnlyBesideABridge) {
  const auto doubtsOf = [](const std::string& sources) { return test::doubtsOf(sourcesOf(sources).scopes.front()); };
  const auto isAboutDefaults = ElementsAre(testing::HasSubstr("has a default method"));
  const std::string copied = "abstract class Base { @Test public void x() {} } public class A extends Base ";
  EXPECT_THAT(doubtsOf(copied + "{}"), IsEmpty());
  EXPECT_THAT(doubtsOf(copied + "implements org.testng.ITestListener {}"), isAboutDefaults);
  EXPECT_THAT(doubtsOf("public " + copied + "implements org.testng.ITestListener {}"), IsEmpty());
  EXPECT_THAT(doubtsOf(R"(abstract class Base<T> { abstract void x(T row); }
class A extends Base<java.lang.reflect.Method> implements Iterable<A> { @Test void x(java.lang.reflect.Method row) {} })"),
              isAboutDefaults);
}

TEST(TestngCopies, AnIgnoredClassBelowTheCopyLeavesTheOriginalAlone) {
  const Analysis analysis = sourcesOf(R"(abstract class Base { @Test public void x() {} }
@Ignore class A extends B {} public class B extends Base {})");
  EXPECT_THAT(orderOf(analysis), ElementsAre("A::x", "B::x"));
}

TEST(TestngIgnore, AParentPackageOfHelpersCountsOnceOneIsLoaded) {
  const std::string files = R"(//- shop/package-info.java
@org.testng.annotations.Ignore package shop;
//- shop/Helper.java
package shop; public class Helper {}
//- shop/cart/A.java
package shop.cart; public class A { @org.testng.annotations.Test void a() {} })";
  const Analysis open = suiteOf(files, "<classes><class name='shop.cart.A'/></classes>");
  EXPECT_THAT(test::doubtsOf(open.scopes.front()), ElementsAre(HasSubstr("@Ignore on package shop")));
  const Analysis loaded = suiteOf(files, "<classes><class name='shop.Helper'/><class name='shop.cart.A'/></classes>");
  EXPECT_EQ(nodeOf(loaded, "shop.cart.A::a").whyNotRun, NotRunReason::Ignored);
}

TEST(TestngArguments, OneOptionalDoesNotFillTheOthers) {
  const auto faultsWith = [](const std::string& method, const std::string& version = {}) {
    return faultsOf(sourcesOf("class A { @Test " + method + " {} }", version));
  };
  const auto isMismatch = ElementsAre(EndsWith("error parameter-mismatch"));
  EXPECT_THAT(faultsWith(R"(@Parameters("p") void a(@Optional String p, String q))"), isMismatch);
  EXPECT_THAT(faultsWith(R"(@Parameters({"p", "q"}) void a(@Optional String p))"), isMismatch);
  EXPECT_THAT(faultsWith("void a(@Optional String p, int q)"), isMismatch);
  EXPECT_THAT(faultsWith("void a(@Optional String p, String q)"), IsEmpty());
  EXPECT_THAT(faultsWith("void a(@Optional String p, String q)", "6.14.3"), isMismatch);
  EXPECT_THAT(faultsWith("void a(@NoInjection java.lang.reflect.Method method)"), isMismatch);
}

TEST(TestngInstances, RecordsEnumsAndInnerClassesNeedAConstructorToo) {
  const auto isRefused = ElementsAre(EndsWith("error cannot-instantiate"));
  for (const char* refused :
       {"record A(int x) { @Test void a() {} }", "enum A { X; @Test void a() {} }",
        "class A { class In { @Test void a() {} } }", "public class A { A(int x) {} class In { @Test void a() {} } }"})
    EXPECT_THAT(faultsOf(sourcesOf(refused)), isRefused) << refused;
  for (const char* fine :
       {"record A(String name) { @Test void a() {} }", "record A(int x) { @Factory A {} @Test void a() {} }",
        "public class A { class In { @Test void a() {} } }",
        "class A { @Test void b() {} class In { @Test void a() {} } }"})
    EXPECT_THAT(faultsOf(sourcesOf(fine)), IsEmpty()) << fine;
}

TEST(TestngNames, ADotInAGroupStandsForAnyLetter) {
  const Analysis analysis = sourcesOf(R"(class A { @Test(groups = "a.b") void x() {} @Test(groups = "a-b") void y() {}
@Test(groups = "a-c") void z() {} @Test(dependsOnGroups = "a.b") void a() {} })");
  EXPECT_THAT(analysis.scopes.front().groupDependencies, ElementsAre(testing::Field(&GroupDependency::group, "a.b"),
                                                                     testing::Field(&GroupDependency::group, "a-b")));
}

TEST(TestngNames, SpacesInASuiteFileArePartOfTheName) {
  const std::string_view files = R"(class A { @Test(groups = "g") void a() {} @Test(groups = "h") void b() {} })";
  const auto withGroups = [&](const std::string& groups) {
    return suiteOf(files, "<groups>" + groups + "</groups><classes><class name='A'/></classes>");
  };
  const Analysis missing = suiteOf(files, "<classes><class name='A '/></classes>");
  ASSERT_THAT(faultsOf(missing), ElementsAre("testng.xml:2:22 error missing-class"));
  EXPECT_EQ(missing.diagnostics.front().replacement, R"("A")");
  EXPECT_THAT(orderOf(withGroups("<run><exclude name=' g'/></run>")), ElementsAre("A::a", "A::b"));
  EXPECT_THAT(orderOf(withGroups("<dependencies><group name='g' depends-on='h '/></dependencies>")),
              ElementsAre("A::b", "A::a"));
  EXPECT_THAT(faultsOf(withGroups("<dependencies><group name='g' depends-on=' h'/></dependencies>")),
              ElementsAre(EndsWith("error missing-group")));
}

TEST(TestngNames, AFilterThatTakesTooManyStepsIsReported) {
  const Analysis analysis =
      suiteOf("class A { @Test void " + std::string(60, 'a') + "X() {} }",
              "<classes><class name='A'><methods><include name='(a+)+b?'/></methods></class></classes>");
  EXPECT_THAT(faultsOf(analysis), ElementsAre(EndsWith("warning limit-exceeded")));
}

TEST(TestngNames, ASuiteFileInAnotherEncodingKeepsItsPositions) {
  const auto faultsIn = [](const std::string& bytes) {
    const test::SampleProject project("class A { @Test void prüfe() {} }");
    project.write("testng.xml", bytes);
    return faultsOf(project.analyse({.paths = {"testng.xml"}}));
  };
  const std::string suite =
      "<suite name='s'><test name='t'><classes><class name='A'><methods>\n<include name='pr\xFC"
      "fe'/>"
      "<include name='gone'/></methods></class></classes></test></suite>";
  const std::string unmatched = "testng.xml:2:38 warning unmatched-include";
  EXPECT_THAT(faultsIn("<?xml version='1.0' encoding='ISO-8859-1'?>" + suite), ElementsAre(unmatched));
  std::string wide = "\xFF\xFE";
  for (const char letter : suite) wide += {letter, '\0'};
  EXPECT_THAT(faultsIn(wide), ElementsAre(unmatched));
  EXPECT_THAT(faultsIn("<?xml version='1.0' encoding='windows-1252'?>" + suite), ElementsAre(unmatched));
}

}  // namespace
}  // namespace afv::testng
