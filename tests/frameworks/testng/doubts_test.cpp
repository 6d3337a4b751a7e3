// What listeners, threads, factories and unknown classes leave certain. The orders are those of TestNG 7.12.0
// and 6.14.3.

#include <fmt/format.h>

#include "frameworks/testng/fixtures.hpp"
#include "graph/selector.hpp"

namespace afv::testng {
namespace {

using Sentences = std::vector<std::string>;

Sentences doubtsIn(const Analysis& analysis) { return test::doubtsOf(analysis.scopes.at(0)); }

Sentences doubtsAbout(const Analysis& analysis, const std::string& selector) {
  return doubtsIn(graph::narrow(analysis, graph::select(analysis.scopes, std::vector{selector})));
}

/// Runs these classes in a suite that has the attributes and the content of `head`, as `parallel='tests'>`.
Analysis suiteWith(std::string_view source, std::string_view head, const std::vector<std::string_view>& classes,
                   std::string version = {}) {
  const test::SampleProject project("import org.testng.*; import java.util.*; " + std::string(source));
  std::string listed;
  for (const std::string_view name : classes) listed += fmt::format("<class name='{}'/>", name);
  project.write("testng.xml",
                fmt::format("<suite name='s' {}<test name='t'><classes>{}</classes></test></suite>", head, listed));
  return project.analyse({.paths = {"testng.xml"}, .testngVersion = std::move(version)});
}

constexpr std::string_view twoTests = "class T { @Test public void a() {} @Test public void b() {} }";
constexpr std::string_view oneDependent = R"(class T {
  @Test public void a() {} @Test(dependsOnMethods = "a") public void b() {} @Test public void c() {} })";

Analysis withListener(std::string_view listener, std::string_view tests = twoTests, std::string version = {}) {
  return suiteWith(std::string(tests) + std::string(listener), "><listeners><listener class-name='L'/></listeners>",
                   {"T"}, std::move(version));
}

std::string transformerThatDoes(std::string_view body, std::string_view members = {}) {
  return fmt::format(
      "class L implements IAnnotationTransformer {{ {} public void transform(ITestAnnotation a, Class<?> c, "
      "Constructor k, Method m) {{ {} }} }}",
      members, body);
}

std::vector<Severity> severitiesOf(const Analysis& analysis) {
  std::vector<Severity> severities;
  severities.reserve(analysis.diagnostics.size());
  for (const Diagnostic& diagnostic : analysis.diagnostics) severities.push_back(diagnostic.severity);
  return severities;
}

TEST(Listeners, ATransformerThatLeavesTheOrderAloneCastsNoDoubt) {
  for (const std::string_view body :
       {"", "a.setRetryAnalyzer(Retry.class);", "if (a != null && a.getTimeOut() == 0) a.setTimeOut(fast ? 1 : 2);",
        "log.info(\"a.setPriority \" + a); // a.setEnabled(false)\n", "other.a.setPriority(1);",
        "IAnnotationTransformer.super.transform(a, c, k, m);", "retry(new HashMap<A, B>(), a);",
        "this.retry(null, a);"})
    EXPECT_THAT(
        doubtsIn(withListener(transformerThatDoes(
            body, "void retry(Map<A, B> x, ITestAnnotation it) { it.setRetryAnalyzer(R.class); retry(x, it); }"))),
        IsEmpty())
        << body;
}

TEST(Listeners, ATransformerThatMayChangeTheOrderCastsDoubt) {
  for (const std::string_view body :
       {"a.setPriority(1);", "if (skip) a.setEnabled(false);", "a.setInvocationCount(0);", "a.setSomethingNew();",
        "names.forEach(a::setGroups);", "run(() -> a.setDependsOnMethods(x));", "kept = a;", "other.harmless(a);",
        "other.<X>harmless(a);", "new Other(a);", "imported(a);", "((TestAnnotation) a).setPriority(1);",
        "harmless(x ? a : b);", "move(a);", "same(a).setPriority(1);"})
    EXPECT_THAT(doubtsIn(withListener(transformerThatDoes(body, R"(
                  void harmless(ITestAnnotation it) {} void move(ITestAnnotation it) { it.setPriority(1); }
                  ITestAnnotation same(ITestAnnotation it) { return it; })"))),
                ElementsAre("The listener L can change annotations at run time."))
        << body;
}

TEST(Listeners, HelpersAreThoseOfTheRegisteredClass) {
  const std::string base = R"(abstract class Base implements IAnnotationTransformer {
    public void transform(ITestAnnotation a, Class c, Constructor k, Method m) { adjust(a); }
    abstract void adjust(ITestAnnotation a); } class L extends Base { void adjust(ITestAnnotation a) { )";
  EXPECT_THAT(doubtsIn(withListener(base + "a.setTimeOut(1); } }")), IsEmpty());
  EXPECT_THAT(doubtsIn(withListener(base + "a.setGroups(x); } }")), ElementsAre(HasSubstr("can change annotations")));
}

TEST(Listeners, WhatCannotBeReadCastsDoubt) {
  for (const std::string& listener :
       {std::string(), std::string("class L implements IAnnotationTransformer {}"),
        std::string("class L extends lib.Base implements ITestListener {}"), transformerThatDoes("a.setTimeOut(1;")})
    EXPECT_THAT(doubtsIn(withListener(listener)), Contains(HasSubstr("The listener L"))) << listener;
}

TEST(Listeners, OnlyTheErrorsThatATransformerCanMendBecomeWarnings) {
  const auto severities = [](std::string_view body) {
    return severitiesOf(withListener(transformerThatDoes(body), R"(class T {
      @Test(dependsOnMethods = "gone") public void a() {}
      @Test(dataProvider = "gone") public void b(int x) {} })"));
  };
  EXPECT_THAT(severities("a.setRetryAnalyzer(R.class);"), ElementsAre(Severity::Error, Severity::Error));
  EXPECT_THAT(severities("a.setDataProviderClass(D.class);"), ElementsAre(Severity::Error));
  EXPECT_THAT(severities("a.setEnabled(false);"), ElementsAre(Severity::Warning, Severity::Warning));
  EXPECT_THAT(doubtsIn(withListener(transformerThatDoes("a.setDataProviderClass(D.class);"))), IsEmpty());
}

TEST(Listeners, AnInterceptorMustReturnItsListUntouched) {
  const auto doubts = [](std::string_view body, std::string_view tests = twoTests, std::string version = {}) {
    return doubtsIn(withListener(fmt::format("class L implements IMethodInterceptor {{ public List<IMethodInstance> "
                                             "intercept(List<IMethodInstance> all, ITestContext c) {{ {} }} }}",
                                             body),
                                 tests, std::move(version)));
  };
  EXPECT_THAT(doubts("count = all.size(); return all;"), IsEmpty());
  for (const std::string_view body :
       {"all.sort(x); return all;", "Collections.reverse(all); return all;", "if (x) return List.of(); return all;",
        "all = other; return all;", "for (var one : all) one.getMethod().setPriority(1); return all;"})
    EXPECT_THAT(doubts(body), ElementsAre(HasSubstr("can reorder or drop"))) << body;
  EXPECT_THAT(doubts("return all;", oneDependent, "6.11"), ElementsAre(HasSubstr("with any method interceptor")));
  EXPECT_THAT(doubts("return all;", oneDependent), IsEmpty());
  EXPECT_THAT(doubts("return all;", oneDependent, "6.14.3"), IsEmpty());
}

TEST(Listeners, AListenerThatGetsAtTheSuitesCastsDoubt) {
  const std::string head = "class L implements IAlterSuiteListener { public void alter(List<XmlSuite> all) { ";
  EXPECT_THAT(doubtsIn(withListener(head + "log(all.size()); } }")), IsEmpty());
  EXPECT_THAT(doubtsIn(withListener(head + "all.get(0).setParallel(x); } }")), ElementsAre(HasSubstr("suites")));
}

TEST(Threads, ParallelTestsAreEachInOrderButLoseTheOrderOfClasses) {
  const Analysis analysis = suiteWith(R"(
    class B { @Test(priority = 2) public void x() {} @Test(priority = 1) public void y() {} }
    class A { @Test(priority = 2) public void a() {} @Test(priority = 1) public void b() {} })",
                                      "parallel='tests'>", {"B", "A"});
  EXPECT_THAT(orderOf(analysis), ElementsAre("A::b", "B::y", "A::a", "B::x"));
  EXPECT_THAT(doubtsIn(analysis), IsEmpty());
}

TEST(Threads, ParallelClassesLeaveOnlyASinglePlainClassInOrder) {
  EXPECT_THAT(doubtsIn(suiteWith(twoTests, "parallel='classes'>", {"T"})), IsEmpty());
  EXPECT_THAT(doubtsIn(suiteWith(oneDependent, "parallel='classes'>", {"T"})), ElementsAre(HasSubstr("classes")));
  EXPECT_THAT(doubtsIn(suiteWith(std::string(twoTests) + "class U extends T {}", "parallel='classes'>", {"T", "U"})),
              ElementsAre(HasSubstr("side by side")));
  EXPECT_THAT(doubtsIn(suiteWith(twoTests, "parallel='instances'>", {"T"})), ElementsAre(HasSubstr("threads")));
}

TEST(Doubts, AnUnknownBaseTouchesItsClassesAndThoseThatItCanChange) {
  const Analysis analysis = sourcesOf(std::string(oneDependent) + R"(
    class Hidden extends lib.Base { @Test(groups = "g") public void h() {} }
    class Plain { @Test public void a() {} @Test public void b() {} }
    class Chain { @Test public void a() {} @Test(dependsOnMethods = "a") public void b() {} }
    class Waiter { @Test(dependsOnGroups = "g") public void w() {} })");
  for (const char* name : {"Plain", "Chain"}) EXPECT_THAT(doubtsAbout(analysis, name), IsEmpty()) << name;
  for (const char* name : {"Hidden", "Waiter", "T"})
    EXPECT_THAT(doubtsAbout(analysis, name), ElementsAre(HasSubstr("lib.Base"))) << name;
}

TEST(Doubts, AnUnknownConstantTouchesTheClassesThatInheritIt) {
  const std::string others = std::string(twoTests) + "class A extends Base {} class B extends Base {}";
  const Analysis priority = sourcesOf(others + "abstract class Base { @Test(priority = lib.C.X) public void p() {} }");
  EXPECT_THAT(doubtsAbout(priority, "T"), IsEmpty());
  for (const char* name : {"A", "B"}) EXPECT_THAT(doubtsAbout(priority, name), ElementsAre(HasSubstr("lib.C.X")));
  const Analysis link = sourcesOf(others + "class Base { @Test(dependsOnMethods = lib.C.X) public void p() {} }");
  EXPECT_THAT(doubtsAbout(link, "T"), Contains(HasSubstr("lib.C.X")));
}

TEST(Doubts, ACauseIsSaidOnceAndManyAreSummedUp) {
  std::string oneBase;
  std::string manyBases;
  for (int number = 100; number < 200; ++number) {
    oneBase += fmt::format("class C{} extends lib.Base {{ @Test public void t() {{}} }}", number);
    manyBases += fmt::format("class C{0} extends lib.Base{0} {{ @Test public void t() {{}} }}", number);
  }
  EXPECT_THAT(doubtsIn(sourcesOf(oneBase)),
              ElementsAre("The base class lib.Base is not in the sources, and may contain more steps."));
  const Analysis many = sourcesOf(manyBases);
  EXPECT_EQ(doubtsIn(many).size(), 6U);
  EXPECT_THAT(doubtsAbout(many, "C199"), ElementsAre(HasSubstr("Some classes may have more steps")));
}

Analysis withFactory(std::string_view body, std::string_view annotation = "@Factory") {
  return suiteWith(fmt::format("{} class Made {{ Made(int n) {{}} @Test public void m() {{}} }} "
                               "class F {{ {} public Object[] make() {{ {} }} }}",
                               twoTests, annotation, body),
                   ">", {"F", "T"});
}

TEST(Factories, APlainFactoryBringsTheTestsOfItsClasses) {
  for (const std::string_view body :
       {"return new Object[] { new Made(1), new Made(f(new int[] {1, 2})), };",
        "Object[] all = { new Made(1) }; return all;",
        "Object[] all = new Object[n]; for (int i = 0; i < all.length; i++) all[i] = new Made(i); return all;",
        "List<Made> all = new ArrayList<>(); for (int i : ids) all.add(new Made(i)); return all.toArray(new Made[0]);",
        "var all = new ArrayList<>(); Made one = new Made(1); one.setName(x); all.add(one); return all.toArray();"}) {
    const Analysis analysis = withFactory(body);
    EXPECT_THAT(orderOf(analysis), ElementsAre("Made::m", "T::a", "T::b")) << body;
    EXPECT_THAT(faultsOf(analysis), IsEmpty()) << body;
    EXPECT_THAT(doubtsIn(analysis), ElementsAre(HasSubstr("instances of Made"))) << body;
    EXPECT_THAT(doubtsAbout(analysis, "T"), IsEmpty()) << body;
  }
}

TEST(Factories, AnyOtherFactoryMayMakeAnyClass) {
  for (const std::string_view body :
       {"return build();", "return new Object[] { new Made(1), other() };", "return new Object[] { new Made(1) {} };",
        "return new Object[] { new Made(1), new lib.Other() };", "field.add(new Made(1)); return field.toArray();",
        "List<Made> all = new ArrayList<>(others); all.add(new Made(1)); return all.toArray();",
        "Object[] all = { new Made(1) }; fill(all); return all;",
        "Object[] all = { new Made(1) }; Object[] same = all; same[0] = x; return all;",
        "Object one = new Made(1); if (x) one = other(); return new Object[] { one };"}) {
    const Analysis analysis = withFactory(body);
    EXPECT_THAT(orderOf(analysis), ElementsAre("T::a", "T::b")) << body;
    EXPECT_THAT(doubtsAbout(analysis, "T"), ElementsAre(HasSubstr("F has a @Factory"))) << body;
  }
}

TEST(Factories, ADisabledFactoryMakesNothing) {
  const Analysis analysis = withFactory("return new Object[] { new Made(1) };", "@Factory(enabled = false)");
  EXPECT_THAT(orderOf(analysis), ElementsAre("T::a", "T::b"));
  EXPECT_THAT(doubtsIn(analysis), IsEmpty());
}

}  // namespace
}  // namespace afv::testng
