// Where releases differ. tests/differential compares the same rules with the releases themselves.

#include <fmt/format.h>

#include <regex>

#include "frameworks/testng/fixtures.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// A suite with one `<test>`, to be put to several releases.
class OneTest {
 public:
  /// Classes and methods are made public, unless the word `hidden` stands before them.
  OneTest(const std::string& sources, std::string_view content, std::string_view attributes = {},
          std::string_view suiteAttributes = {})
      : project_(
            std::regex_replace(std::regex_replace(sources, std::regex(R"(\b(static )?(class|void) )"), "public $&"),
                               std::regex("hidden public "), "")) {
    project_.write("testng.xml", fmt::format("<suite name='s' {}><test name='t' {}>{}</test></suite>", suiteAttributes,
                                             attributes, content));
  }

  Analysis analyse(const std::string& version) const {
    return project_.analyse({.paths = {"testng.xml"}, .testngVersion = version});
  }

  /// The code of the first error, or else the doubts, or else every call.
  std::string on(const std::string& version) const {
    const Analysis analysis = analyse(version);
    for (const Diagnostic& diagnostic : analysis.diagnostics)
      if (diagnostic.severity == Severity::Error) return fmt::format("refused: {}", diagnostic.code);
    const Scope& scope = analysis.scopes.at(0);
    if (!scope.orderIsCertain()) return "uncertain: " + join(test::doubtsOf(scope), " ");
    std::vector<std::string> calls;
    calls.reserve(scope.lifecycle.size());
    for (const Call& call : scope.lifecycle)
      calls.push_back(std::regex_replace(scope.nodes[call.node].id.text(), std::regex("::"), "."));
    return join(calls, " ");
  }

 private:
  test::SampleProject project_;
};

constexpr std::string_view onlyA = "<classes><class name='A'/></classes>";
constexpr std::string_view aAndB = "<classes><class name='A'/><class name='B'/></classes>";
constexpr std::string_view unordered = "preserve-order='false'";

TEST(TestngOldReleases, AppendsUnlinkedTestsByHash) {
  const OneTest run(R"(@Test class A { void add() {} void browse() {} void cancel() {} void quit() {}
void signIn() {} @Test(dependsOnMethods = "signIn") void track() {} void undo() {} void save() {} })",
                    onlyA, unordered);
  EXPECT_EQ(run.on("6.1.1"), "A.signIn A.track A.browse A.add A.undo A.cancel A.save A.quit");
  EXPECT_EQ(run.on("6.8"), "A.browse A.signIn A.add A.undo A.cancel A.save A.quit A.track");
  EXPECT_EQ(run.on("6.9.10"), "A.browse A.signIn A.add A.cancel A.quit A.save A.undo A.track");
}

TEST(TestngOldReleases, RunsLinkedTestsAsOneList) {
  const OneTest run(R"(class A { @Test void a() {} @Test void b() {} @Test(dependsOnMethods = "b") void c() {}
@Test(dependsOnMethods = {"a", "c"}) void d() {} @Test(priority = -1) void e() {} })",
                    onlyA, unordered);
  EXPECT_EQ(run.on("6.1.1"), "A.e A.b A.c A.a A.d");
  EXPECT_EQ(run.on("6.8"), "A.e A.a A.b A.c A.d");
}

TEST(TestngOldReleases, SettlesPrioritiesAgainstClassOrder) {
  const OneTest run(R"(class A { @Test void a() {} @Test(priority = 1) void b() {} @Test(priority = 2) void c() {} }
class B { @Test void a() {} @Test(priority = 1) void b() {} })",
                    aAndB);
  EXPECT_EQ(run.on("6.8"), "A.a A.b A.c B.a B.b");
  EXPECT_EQ(run.on("6.9.10"), "A.a A.b A.c B.a B.b");
  EXPECT_EQ(run.on("6.13.1"), "A.a B.a A.b B.b A.c");
  EXPECT_EQ(run.on("7.0.0"), "A.a A.b A.c B.a B.b");
}

TEST(TestngOldReleases, LetsOnlyTheLowestPriorityGiveWay) {
  const OneTest run(R"(class A { @Test(priority = 1, dependsOnMethods = "c") void a() {} @Test(priority = 2) void b() {}
@Test(priority = 3) void c() {} })",
                    onlyA);
  EXPECT_EQ(run.on("6.9.10"), "A.b A.c A.a");
  EXPECT_EQ(run.on("6.10"), "A.b A.c A.a");
  EXPECT_THAT(run.on("6.11"), HasSubstr("may leave tests out"));
  EXPECT_EQ(run.on("6.13.1"), "A.b A.c A.a");
}

TEST(TestngOldReleases, GivesASingleThreadedClassOneWorker) {
  const OneTest run(
      R"(@Test(singleThreaded = true) class A { @Test(priority = 2) void a() {} @Test(priority = 3) void b() {} }
class B { @Test(priority = 1) void c() {} })",
      aAndB, unordered);
  EXPECT_EQ(run.on("6.1.1"), "A.a A.b B.c");
  EXPECT_EQ(run.on("6.8"), "B.c A.a A.b");
  EXPECT_EQ(run.on("6.9.10"), "B.c A.a A.b");
  EXPECT_EQ(run.on("6.11"), "B.c A.a A.b");
}

TEST(TestngOldReleases, PlacesAPrerequisiteWhereItIsFirstNamed) {
  const OneTest run(
      R"(class A { @Test(dependsOnMethods = "b") void a() {} @Test void b() {} @Test(dependsOnMethods = "b") void c() {}
@Test(dependsOnMethods = "B.y") void d() {} }
class B { @Test void x() {} @Test void y() {} @Test(dependsOnMethods = "x") void z() {} })",
      aAndB, unordered);
  EXPECT_EQ(run.on("6.8"), "A.b B.y B.x A.a A.c A.d B.z");
  EXPECT_EQ(run.on("6.9.10"), "A.b B.x B.y A.a A.c A.d B.z");
}

TEST(TestngOldReleases, BreaksTheChainAtAClassWithoutTests) {
  const OneTest run(
      R"(class A { @Test void a() {} @Test(dependsOnMethods = "a") void b() {} } class B {} class C { @Test void c() {} })",
      "<classes><class name='A'/><class name='B'/><class name='C'/></classes>");
  EXPECT_EQ(run.on("6.11"), "A.a C.c A.b");
  EXPECT_EQ(run.on("7.0.0"), "A.a C.c A.b");
  EXPECT_EQ(run.on("7.4.0"), "A.a A.b C.c");
}

TEST(TestngOldReleases, MissesAnOverriddenTarget) {
  const OneTest run(
      R"(class A { @Test void a() {} @Test(dependsOnMethods = "a") void b() {} } class B extends A { @Test void a() {} })",
      "<classes><class name='B'/></classes>");
  EXPECT_EQ(run.on("6.11"), "refused: excluded-dependency");
  EXPECT_EQ(run.on("6.13.1"), "B.a B.b");
}

TEST(TestngOldReleases, WantsATargetOnTheSameInstance) {
  const OneTest run(
      R"(class A { @Test void a() {} @Test(dependsOnMethods = "a") void b() {} } class B extends A { @Test void a() {} })",
      aAndB);
  EXPECT_EQ(run.on("6.13.1"), "refused: missing-method");
  EXPECT_EQ(run.on("6.14.3"), "A.a A.b B.a B.b");
}

TEST(TestngOldReleases, SchedulesPatternsOnlyWithoutAScheduler) {
  const OneTest run(R"(class A { @Test void b1() {} @Test(dependsOnMethods = "A.b[0-9]") void a() {} })", onlyA,
                    unordered);
  EXPECT_EQ(run.on("6.1.1"), "A.b1 A.a");
  EXPECT_EQ(run.on("6.9.10"), "refused: missing-method");
}

TEST(TestngOldReleases, IgnoresMissingTargetsFromVersion681) {
  const OneTest run(R"(class A { @Test(dependsOnMethods = "gone", ignoreMissingDependencies = true) void a() {} })",
                    onlyA, unordered);
  EXPECT_EQ(run.on("6.1.1"), "A.a");
  EXPECT_THAT(run.on("6.8"), HasSubstr("may refuse"));
  EXPECT_EQ(run.on("6.9.10"), "A.a");
}

TEST(TestngOldReleases, SelectsEverythingForAnIncludeThatMatchesNothing) {
  const OneTest run(
      R"(class A { @Test void a() {} } class B { @Test void b() {} })",
      "<classes><class name='A'><methods><include name='gone'/></methods></class><class name='B'/></classes>");
  EXPECT_EQ(run.on("6.11"), "A.a B.b");
  EXPECT_EQ(run.on("6.13.1"), "B.b");
}

TEST(TestngOldReleases, CannotExcludeATestOfANestedClass) {
  const OneTest run(R"(class A { static class B { @Test void a() {} @Test void b() {} } })",
                    "<classes><class name='A$B'><methods><exclude name='a'/></methods></class></classes>");
  EXPECT_EQ(run.on("6.11"), "A$B.a A$B.b");
  EXPECT_EQ(run.on("6.13.1"), "A$B.b");
}

TEST(TestngOldReleases, PassesIgnoreDownFromVersion6143) {
  const OneTest run(R"(@Ignore class A {} class B extends A { @Test void a() {} } class C { @Test void c() {} })",
                    "<classes><class name='B'/><class name='C'/></classes>");
  EXPECT_EQ(run.on("6.13.1"), "B.a C.c");
  EXPECT_EQ(run.on("6.14.3"), "C.c");
}

TEST(TestngOldReleases, LosesGroupDependenciesBesideAFilter) {
  const OneTest run(R"(class A { @Test(groups = "x") void a() {} @Test(groups = "y") void b() {} })",
                    "<groups><run><exclude name='z'/></run><dependencies><group name='x' "
                    "depends-on='y'/></dependencies></groups><classes><class name='A'/></classes>");
  EXPECT_EQ(run.on("6.9.10"), "A.b A.a");
  EXPECT_EQ(run.on("6.11"), "A.a A.b");
}

TEST(TestngOldReleases, FiltersGroupMethodsByTheirGroups) {
  const OneTest run(R"(class A { @BeforeGroups("x") void open() {} @Test(groups = "x") void a() {} })",
                    "<groups><run><include name='x'/></run></groups><classes><class name='A'/></classes>");
  EXPECT_EQ(run.on("6.13.1"), "A.a");
  EXPECT_EQ(run.on("6.14.3"), "A.open A.a");
  EXPECT_EQ(run.on("7.4.0"), "A.open A.a");
}

TEST(TestngOldReleases, RunsAGroupMethodForEachGroupOrNone) {
  const OneTest run(R"(class A { @BeforeGroups({"x", "y"}) void open() {} @Test(groups = {"x", "y"}) void a() {} })",
                    onlyA);
  EXPECT_EQ(run.on("6.9.10"), "A.open A.open A.a");
  EXPECT_EQ(run.on("6.11"), "A.open A.a");
  EXPECT_EQ(run.on("7.4.0"), "A.a");
  EXPECT_EQ(run.on("7.5.1"), "A.open A.a");
}

TEST(TestngOldReleases, RunsAfterGroupMethodsByHash) {
  const OneTest run(R"(class A { @AfterGroups("x") void close() {} @AfterGroups("x") void drop() {}
@AfterGroups("x") void end() {} @Test(groups = "x") void a() {} })",
                    "<groups><run><include name='x'/></run></groups><classes><class name='A'/></classes>");
  EXPECT_EQ(run.on("6.14.3"), "A.a A.drop A.end A.close");
  EXPECT_EQ(run.on("7.4.0"), "A.a A.drop A.end A.close");
  EXPECT_THAT(run.on("7.5.1"), HasSubstr("no fixed order"));
}

TEST(TestngOldReleases, TakesAllConfigurationForGroupMethods) {
  const OneTest run(R"(@Test(groups = "x") class A { @BeforeClass void open() {} void a() {} })", onlyA);
  EXPECT_EQ(run.on("6.14.3"), "A.open A.a");
  EXPECT_EQ(run.on("7.0.0"), "A.open A.open A.a A.open");
  EXPECT_EQ(run.on("7.4.0"), "A.open A.a");
}

TEST(TestngOldReleases, FreesGroupedConfigurationFromInheritance) {
  const OneTest run(
      R"(class Z { @BeforeClass void z() {} } class A extends Z { @BeforeClass(groups = "x") void open() {}
@Test void a() {} })",
      onlyA);
  EXPECT_EQ(run.on("7.0.0"), "A.z A.open A.a");
  EXPECT_EQ(run.on("7.4.0"), "A.open A.z A.a");
  EXPECT_EQ(run.on("7.5.1"), "A.z A.open A.a");
}

TEST(TestngOldReleases, LetsAGroupStandInForInheritance) {
  const OneTest run(R"(class Z { @BeforeClass(dependsOnGroups = "x") void z() {} }
class A extends Z { @BeforeClass(groups = "x") void open() {} @Test void a() {} })",
                    onlyA);
  EXPECT_EQ(run.on("7.5.1"), "A.open A.z A.a");
}

TEST(TestngOldReleases, TakesGroupByInstancesFromTheSuiteButNotPreserveOrder) {
  const std::string sources =
      "class A { @Test(priority = 1) void a() {} @Test(priority = 3) void b() {} }\n"
      "class B { @Test void c() {} @Test(priority = 2) void d() {} }";
  EXPECT_EQ(OneTest(sources, aAndB, "preserve-order='false' group-by-instances='true'").on("7.12.0"),
            "B.c B.d A.a A.b");
  EXPECT_EQ(OneTest(sources, aAndB, "preserve-order='false' group-by-instances='false'", "group-by-instances='true'")
                .on("7.12.0"),
            "B.c B.d A.a A.b");
  const OneTest onSuite(sources, aAndB, "", "preserve-order='false' group-by-instances='true'");
  EXPECT_EQ(onSuite.on("7.12.0"), "A.a A.b B.c B.d");
  EXPECT_EQ(OneTest(sources, aAndB, "", unordered).on("6.9.10"), "B.c A.a B.d A.b");
}

TEST(TestngOldReleases, DoubtsOnlyTheClassesThatAddressesCanReorder) {
  const OneTest run(R"(class A { @Test void a() {} @Test(dependsOnMethods = "a") void b() {} }
class B { @Test void c() {} @Test void d() {} })",
                    aAndB);
  const Analysis analysis = run.analyse("6.8");
  const auto& doubts = analysis.scopes.at(0).orderDoubts;
  ASSERT_EQ(doubts.size(), 1U);
  EXPECT_THAT(doubts[0].classes, ElementsAre(testing::Field(&ClassDecl::name, "B")));
  EXPECT_EQ(run.on("6.9.10"), "A.a A.b B.c B.d");
}

TEST(TestngOldReleases, DoubtsWhatGoesByAddresses) {
  const std::string plain = "class A { @Test void a() {} } class B { @Test void b() {} }";
  EXPECT_THAT(OneTest(plain, aAndB, "group-by-instances='true'").on("6.9.10"), HasSubstr("by their memory addresses"));
  EXPECT_THAT(OneTest("class A { @Test void a() {} } class B extends A {}", aAndB, unordered).on("6.1.1"),
              HasSubstr("inherit the same test"));
  const OneTest shared(
      "class Z { @BeforeSuite void z() {} } class A extends Z { @Test void a() {} } class B extends Z {}", aAndB);
  EXPECT_THAT(shared.on("6.8"), HasSubstr("picks among them"));
  EXPECT_EQ(shared.on("6.9.10"), "A.z A.a");
  EXPECT_THAT(OneTest(plain, "<classes><class name='B'/><class name='A'/></classes>").on("6.1.1"),
              HasSubstr("only if a suite file has"));
}

TEST(TestngOldReleases, DoubtsTheFaultsThatItDoesNotImitate) {
  const auto onA = [](const std::string& sources, const std::string& version) {
    return OneTest(sources, onlyA).on(version);
  };
  EXPECT_THAT(onA("hidden class A { @Test void a() {} }", "6.9.10"), HasSubstr("may fail to call"));
  EXPECT_EQ(onA("hidden class A { @Test void a() {} }", "6.11"), "A.a");
  EXPECT_THAT(onA("hidden class Z { @Test void a() {} } class A extends Z {}", "6.11"), HasSubstr("copy of Z.a"));
  EXPECT_THAT(onA("@Test class A { void a() {} static void main(String[] all) {} }", "6.11"),
              HasSubstr("take A.main for a step"));
  EXPECT_THAT(onA("class A { @Test void a(java.lang.reflect.Method method) {} }", "6.13.1"),
              HasSubstr("its Method argument"));
  EXPECT_THAT(onA("class Z { @Test void a() {} } @Ignore class A extends Z {}", "7.0.0"), HasSubstr("stops only some"));
  EXPECT_THAT(onA("class Z { @Test void a() {} } class A extends Z { @Ignore @Test void a() {} }", "7.4.0"),
              HasSubstr("leaves out A.a"));
  EXPECT_THAT(onA("interface I { @BeforeClass default void z() {} }\n"
                  "class A implements I { @BeforeClass void z() {} @Test void a() {} }",
                  "7.0.0"),
              HasSubstr("may call it twice"));
  EXPECT_THAT(onA("class A { @AfterClass void z() {} @Test void a() {} }", "6.2.1"), HasSubstr("before the last test"));
  EXPECT_THAT(onA("class A { @Test void a() {} }", "5.14"), HasSubstr("is not known"));
  const OneTest equal(
      R"(@Test(groups = "x") class Z {} @Test class A extends Z { void a() {} } @Test class B { void b() {} })",
      fmt::format("<groups><run><include name='x'/></run></groups>{}", aAndB));
  EXPECT_THAT(equal.on("7.4.0"), HasSubstr("equal class-level @Test annotations"));
  EXPECT_EQ(equal.on("7.5.1"), "A.a");
}

TEST(TestngOldReleases, PrefersTheCopyOfAnInheritedTestToADefaultMethod) {
  const OneTest run(R"(interface I { @Test default void a() {} } hidden class Z { @Test(priority = 1) void a() {} }
class A extends Z implements I { @Test void b() {} })",
                    onlyA);
  EXPECT_EQ(run.on("7.12.0"), "A.b A.a");
}

}  // namespace
}  // namespace afv::testng
