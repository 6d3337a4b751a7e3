#include "features/rename/rename_group.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "features/marked_project.hpp"
#include "support/error.hpp"

namespace afv::features {
namespace {

using test::javaFile;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// The files, with the group at their `^` renamed.
struct Renamed {
  explicit Renamed(const std::string& files, std::string_view newName = "quick", const UserSettings& settings = {})
      : sample(files), projects(sample.project.root(), settings) {
    projects.setFolders({});
    const std::string& path = sample.cursor.path;
    const std::string text = sample.project.workspace().read(sample.project.fileOf(path)).text;
    projects.setBuffer(path, std::make_shared<std::string>(text));
    try {
      if (const std::optional<RenamedGroup> renamed = renameGroup(projects, sample.cursor, newName)) {
        lines = sample.linesAfter(renamed->edits);
        warnings = join(renamed->warnings, "\n");
      }
    } catch (const UserError& error) {
      refusal = error.what();
    }
  }

  test::MarkedProject sample;
  OpenProjects projects;
  std::vector<std::string> lines;
  std::string warnings;
  std::string refusal;
};

std::string smokeTest(const std::string& more = "") {
  return javaFile("src/test/java/ATest.java",
                  "public class ATest {\n@Test(groups = \"^smoke\") public void a() {}\n" + more + "\n}");
}

constexpr const char* renamedSmokeTest = R"(@Test(groups = "quick") public void a() {})";

std::string suiteWithGroups(const std::string& groups) {
  return "//- s.xml\n<suite name='s'><test name='t'><groups>\n" + groups +
         "\n</groups><classes><class name='ATest'/></classes></test></suite>\n";
}

std::string pomWithSurefire(const std::string& configuration, const std::string& properties = "") {
  return R"(//- pom.xml
<project><groupId>g</groupId><artifactId>a</artifactId><version>1</version><properties>
)" + properties +
         R"(
</properties><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>
<version>7.10.2</version></dependency></dependencies>
<build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version><configuration>
)" + configuration +
         "\n</configuration></plugin></plugins></build></project>\n";
}

TEST(RenameGroup, EditsEveryKindOfAnnotationAndNothingElse) {
  const Renamed renamed(smokeTest(R"(@Test(dependsOnGroups = {"other", "smoke"}, description = "smoke") void b() {}
@BeforeGroups("smoke") void c() {}
@AfterMethod(onlyForGroups = "smoke", groups = "smoke") void d() {}
@Test(groups = {"smokes", "other"}) void smoke() {})"));
  EXPECT_THAT(
      renamed.lines,
      ElementsAre(renamedSmokeTest, R"(@Test(dependsOnGroups = {"other", "quick"}, description = "smoke") void b() {})",
                  R"(@BeforeGroups("quick") void c() {})",
                  R"(@AfterMethod(onlyForGroups = "quick", groups = "quick") void d() {})"));
  EXPECT_EQ(renamed.warnings + renamed.refusal, "");
}

TEST(RenameGroup, EditsThePartsOfASuiteThatTestNgPassesOverToo) {
  const Renamed renamed(smokeTest() +
                        "//- s.xml\n\xEF\xBB\xBF<suite name=\"smoke\"><groups><define name='all'><include "
                        "name='smoke'/></define></groups>\r\n"
                        "<test name='t' enabled='false'><groups><run><exclude name='smoke'/></run><dependencies>\r\n"
                        "<group name='x' depends-on='a&amp;ö\r\n  smoke b'/></dependencies></groups>\r\n"
                        "<classes><class name='ATest'><methods><include name='smoke'/></methods></class></classes>"
                        "</test></suite>");
  EXPECT_THAT(
      renamed.lines,
      ElementsAre(HasSubstr("<suite name=\"smoke\"><groups><define name='all'><include name='quick'/>"),
                  HasSubstr("<exclude name='quick'/>"), "  quick b'/></dependencies></groups>", renamedSmokeTest));
  EXPECT_EQ(renamed.warnings, "");
}

TEST(RenameGroup, ReachesOtherModulesAndFilesThatTheSettingsLeaveOut) {
  const Renamed renamed(smokeTest() + "//- .autoflowview.toml\nexclude = ['old']\n//- old/pom.xml\n<project/>\n" +
                        javaFile("old/B.java", R"(@Test(groups = "smoke") class B {})"));
  EXPECT_THAT(renamed.sample.project.settings().leftOutPaths, ElementsAre("old"));
  EXPECT_THAT(renamed.lines, ElementsAre(R"(@Test(groups = "quick") class B {})", renamedSmokeTest));
}

TEST(RenameGroup, EditsTheConstantThatHoldsTheName) {
  const std::string test = R"(static final String OWN = Groups.SMOKE;
@Test(groups = OWN, description = "is " + OWN) void b() {})";
  const Renamed fromUse(smokeTest(test) +
                        "//- src/test/java/Groups.java\ninterface Groups {\nString SMOKE = \"smoke\";}");
  EXPECT_THAT(fromUse.lines, ElementsAre(renamedSmokeTest, "String SMOKE = \"quick\";}"));
  EXPECT_EQ(fromUse.warnings, "");

  const Renamed fromConstant(javaFile("A.java", "class A { " + test + " }") +
                             "//- Groups.java\ninterface Groups {\nString SMOKE = \"sm^oke\";}");
  EXPECT_THAT(fromConstant.lines, ElementsAre("String SMOKE = \"quick\";}"));
}

TEST(RenameGroup, LeavesJavaNamesAndOtherStringsToOthers) {
  const Renamed onConstant(
      javaFile("A.java", R"(class A { static final String G = "g"; @Test(groups = ^G) void a() {} })"));
  EXPECT_EQ(onConstant.refusal, "To rename the group, go to its text \"g\" at A.java:2.");
  const Renamed onMethod(javaFile("A.java", R"(class A { @Test(dependsOnMethods = "^b") void a() {} })"));
  EXPECT_THAT(onMethod.lines, IsEmpty());
  EXPECT_EQ(onMethod.refusal, "");
}

TEST(RenameGroup, RefusesWhatWouldBeWrongOrIncomplete) {
  const std::string constant = "static final String G = \"smoke\"; @Test(groups = G) void g() {}\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {smokeTest(R"(@Test(groups = "smo" + "ke") void b() {})"), "ATest.java:4 puts the name together from parts"},
      {smokeTest(constant + R"(@Test(groups = G + "-slow") void b() {})"), R"("smoke-slow" would become "quick-slow")"},
      {smokeTest(constant + "@Parameters(G) @Test void b(String p) {}"), "also used at src/test/java/ATest.java:5"},
      {smokeTest(R"(@Test(groups = "quick") void b() {})"), "\"quick\" is taken: src/test/java/ATest.java:4"},
      {smokeTest() + suiteWithGroups("<run><exclude name='quick'/></run>"), "is taken: s.xml:2"},
      {smokeTest(R"(@Test(dependsOnGroups = "smo.*") void b() {})"),
       R"("smo.*" at src/test/java/ATest.java:4 would not)"},
      {smokeTest() + suiteWithGroups("<run><exclude name='q.*'/></run>"),
       R"("q.*" at s.xml:2 would also match "quick")"},
      {javaFile("A.java", R"(class A { @Test(dependsOnGroups = "^s.*") void b() {} })"), "It is a pattern"},
      {smokeTest() + "//- s.xml\n<suite><include name='smoke'>", "s.xml may name it too, but cannot be read"},
      {smokeTest() + javaFile("B.java", R"(class B { @Test(groups = "smoke" void b( })"), "B.java may name it too"},
      {smokeTest("@Test(groups = Shop.AREA) void b() {}") + "//- src/main/java/Shop.java\nclass Shop { static final "
                                                            "String AREA = \"smoke\";\nString a() { return AREA; } }",
       "Shop.AREA is also used at src/main/java/Shop.java:2, which is not test code"},
      {smokeTest() + pomWithSurefire("<groups>smo.*</groups>"), R"("mvn test" would no longer run ATest::a)"},
      {smokeTest() + pomWithSurefire("<excludedGroups>quick</excludedGroups>"), "the build has it at pom.xml:6"},
      {smokeTest() + pomWithSurefire("<groups>${env}</groups>", "<env>smoke</env>"), "not safe to edit"},
      {smokeTest() + pomWithSurefire("<groups>smoke</groups>") +
           "//- src/test/java/JTest.java\nimport org.junit.jupiter.api.*;\nclass JTest { @Tag(\"smoke\") @Test void "
           "j() {} }",
       "may also mean JUnit's tag"},
  };
  for (const auto& [files, reason] : cases) EXPECT_THAT(Renamed(files).refusal, HasSubstr(reason)) << files;
}

TEST(RenameGroup, RefusesANameThatWouldBeReadAsSomethingElse) {
  for (const char* name : {"", "a b", "a,b", "a\"", "a<", "a$", "a*"})
    EXPECT_THAT(Renamed(smokeTest(), name).refusal, HasSubstr("may have only letters")) << name;
  EXPECT_THAT(Renamed(smokeTest() + pomWithSurefire("<groups>smoke</groups>"), "OR").refusal,
              HasSubstr("Surefire cannot"));
  const std::string withLookalike = smokeTest(R"(@Test(groups = "a-b", dependsOnGroups = "smoke") void b() {})");
  EXPECT_THAT(Renamed(withLookalike, "a.b").refusal, HasSubstr("would also match \"a-b\""));
}

TEST(RenameGroup, KeepsAPatternThatMatchesAsBefore) {
  EXPECT_THAT(Renamed(smokeTest(R"(@Test(dependsOnGroups = "smo.*") void b() {})"), "smoky").lines,
              ElementsAre(R"(@Test(groups = "smoky") public void a() {})"));
}

TEST(RenameGroup, EditsWhatMavenIsGiven) {
  const Renamed renamed(smokeTest() + "//- .mvn/maven.config\n-B -Dskipped.groups=smoke -Denv=smoke\n" +
                        pomWithSurefire("<groups>no-smoke, smoke<!-- c -->,${more.groups}</groups>\n"
                                        "<excludedGroups>${skipped.groups}</excludedGroups>",
                                        "<more.groups>!smoke</more.groups><env>smoke</env>"));
  EXPECT_THAT(renamed.lines,
              ElementsAre("-B -Dskipped.groups=quick -Denv=smoke", "<more.groups>!quick</more.groups><env>smoke</env>",
                          "<groups>no-smoke, quick<!-- c -->,${more.groups}</groups>", renamedSmokeTest));
}

TEST(RenameGroup, EditsWhatGradleIsGiven) {
  const Renamed renamed(smokeTest() + R"(//- build.gradle
plugins { id 'java' }
def testGroups = findProperty('smoke') ?: 'smoke'
tasks.register('smoke', Test) { group = 'smoke'
  useTestNG { includeGroups 'a',
    'smoke'; suiteName = 'smoke' } }
test { useTestNG { includeGroups testGroups } }
//- sub/build.gradle.kts
tasks.test { useTestNG { excludeGroups = setOf("smoke") } }
)");
  EXPECT_THAT(renamed.lines,
              ElementsAre("def testGroups = findProperty('smoke') ?: 'quick'", "    'quick'; suiteName = 'smoke' } }",
                          renamedSmokeTest, R"(tasks.test { useTestNG { excludeGroups = setOf("quick") } })"));
}

TEST(RenameGroup, LeavesTheStringsOfGradleThatOnlyChooseTheGroups) {
  const Renamed renamed(smokeTest() + R"(//- build.gradle
plugins { id 'java' }
def envGroups = env == 'smoke' || 'smoke'.equals(kind) || name.contains('smoke') ? 'smoke' : 'all'
test { useTestNG { includeGroups envGroups, System.getProperty('more', 'smoke')
  if (isFast) excludeGroups 'smoke' else suites 'smoke'
  excludeGroups(file('smoke').text, lists['smoke']) } }
//- sub/build.gradle.kts
val testGroups = if (env != "smoke") "all" else "smoke"
tasks.test { useTestNG { includeGroups.add(testGroups) } }
)");
  EXPECT_THAT(
      renamed.lines,
      ElementsAre("def envGroups = env == 'smoke' || 'smoke'.equals(kind) || name.contains('smoke') ? 'quick' : 'all'",
                  HasSubstr("('more', 'quick')"), "  if (isFast) excludeGroups 'quick' else suites 'smoke'",
                  renamedSmokeTest, R"(val testGroups = if (env != "smoke") "all" else "quick")"))
      << renamed.refusal;
}

TEST(RenameGroup, TellsOfOtherUsesOfAPropertyThatItEdits) {
  const auto warningsWith = [](const std::string& configuration, const std::string& files = "") {
    return Renamed(
               smokeTest() +
               pomWithSurefire("<groups>${test.groups}</groups>" + configuration, "<test.groups>smoke</test.groups>") +
               files)
        .warnings;
  };
  EXPECT_EQ(warningsWith(""), "");
  EXPECT_EQ(warningsWith("<systemPropertyVariables><groups>${test.groups}</groups></systemPropertyVariables>",
                         "//- src/test/resources/app.properties\ndata=data/${test.groups}.csv\n"),
            "The build also uses test.groups for something else, which gets the new name: pom.xml:6, "
            "src/test/resources/app.properties:1.");
}

TEST(RenameGroup, TellsOfOtherUsesOfAVariableOfGradle) {
  const auto warningsWith = [](const std::string& statement) {
    return Renamed(smokeTest() + R"(//- build.gradle
plugins { id 'java' }
def testGroups = findProperty('testGroups') ?: 'smoke'
test { useTestNG { if (testGroups) includeGroups testGroups }
)" + statement + " }\n")
        .warnings;
  };
  EXPECT_EQ(warningsWith("// testGroups\n"), "");
  for (const char* use : {"systemProperty 'kind', testGroups", "jvmArgs \"-Dkind=$testGroups\""})
    EXPECT_THAT(warningsWith(use), HasSubstr("for something else, which gets the new name: build.gradle:4.")) << use;
}

TEST(RenameGroup, LeavesATemplateAndAPlaceholderAndSaysSo) {
  const Renamed renamed(smokeTest() + suiteWithGroups("<run><include name='${tag}'/></run>") +
                        "//- src/main/resources/build.gradle\ntest { useTestNG { includeGroups 'smoke' } }");
  EXPECT_THAT(renamed.lines, ElementsAre(renamedSmokeTest));
  EXPECT_THAT(splitLines(renamed.warnings),
              ElementsAre(HasSubstr("src/main/resources/build.gradle:1"), HasSubstr("${tag} at s.xml:2")));
}

TEST(RenameGroup, TellsOfAnUnknownBaseClassOnlyIfTestsInheritFromIt) {
  const Renamed renamed(smokeTest("static class Helper extends kit.Tool {}") +
                        javaFile("B.java", "class B extends kit.Base { @Test void b() {} }"));
  EXPECT_EQ(renamed.warnings, R"(These could not be read, and may still have "smoke": the base class kit.Base.)");
}

TEST(RenameGroup, TellsWhereTheNameMayBeLeft) {
  const Renamed renamed(
      smokeTest(R"(static final String G = "smoke"; @Test(groups = {G, kit.Names.X}) void b() {}
boolean c(org.testng.ITestNGMethod m) { return m.getGroups()[0].equals("smoke") || G.isEmpty(); })") +
          pomWithSurefire("") +
          "//- .github/workflows/ci.yml\nname: smoke\nrun: mvn test -Dgroups=smoke\ngroups:\n- smoke\n",
      "quick", {.buildArguments = {"-Dgroups=smoke"}});
  EXPECT_EQ(renamed.refusal, "");
  EXPECT_THAT(
      splitLines(renamed.warnings),
      ElementsAre("Code also uses ATest.G, and gets the new name: src/test/java/ATest.java:5.",
                  "Change the name in your build arguments too.",
                  HasSubstr("at .github/workflows/ci.yml:2, .github/workflows/ci.yml:4, src/test/java/ATest.java:5."),
                  HasSubstr("may still have \"smoke\": kit.Names.X at src/test/java/ATest.java:4")));
}

}  // namespace
}  // namespace afv::features
