#include <gmock/gmock.h>

#include "launch/planned_run.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string withNeedySibling = R"(
  class CartTest { @Test void add() {} @Test(dependsOnMethods = "p.LoginTest.signIn") void buy() {} }
  class LoginTest { @Test void signIn() {} @Test(dependsOnGroups = "mail") void reset() {} }
  class MailTest { @Test(groups = "mail") void send() {} }
  class OtherTest { @Test void other() {} })";

TEST(GradlePlan, LoadsWhatUnselectedSiblingsDependOnWithoutRunningIt) {
  const PlannedRun run("//- build.gradle\ntest { useTestNG() }\n" + testFile(withNeedySibling));
  EXPECT_EQ(run.commands({"add"}),
            "gradle :cleanTest :test --tests p.CartTest.add --tests p.LoginTest.__no_tests__ "
            "--tests p.MailTest.__no_tests__ --no-build-cache");
  EXPECT_THAT(test::textsOf(run.plan({"add"}).tests), ElementsAre("p.CartTest::add"));
}

TEST(GradlePlan, ChoosesTheTaskBySourceSetPatternsAndGroups) {
  const PlannedRun run(R"(//- build.gradle
    task slow(type: Test) { include '**/*Slow*' }
    task named(type: Copy)
    task api(type: Test) { filter { includeTestsMatching '*Api' } }
    task db(type: Test) { useTestNG { includeGroups 'db' } }
    task e2e(type: Test) { testClassesDirs = sourceSets.flows.output.classesDirs }
    tasks.withType(Test) { useTestNG() }
    test { exclude '**/*Slow*'; filter { excludeTestsMatching '*Api' }; useTestNG { excludeGroups 'db' } }
  )" + testFile(R"(class A { @Test void a() {} @Test(groups = "db") void d() {} }
    class BSlow { @Test void b() {} } class CApi { @Test void c() {} })") +
                       testFile("class E { @Test void e() {} }", "src/flows/java"));
  for (const auto& [step, task] : {std::pair{"a", "test"}, {"b", "slow"}, {"c", "api"}, {"d", "db"}, {"e", "e2e"}})
    EXPECT_EQ(run.plan({step}).commands[0].call.arguments[2], std::string(":") + task);
}

TEST(GradlePlan, FindsASubprojectThatHasNoBuildFile) {
  PlannedRun run(
      "//- gradlew.bat\n//- settings.gradle\ninclude 'apps:web'\n//- build.gradle\nsubprojects { test.useTestNG() }\n" +
      testFile(withNeedySibling, "apps/web/src/test/java"));
  run.inputs.isWindows = true;
  EXPECT_THAT(run.commands({"other"}),
              StartsWith(".\\gradlew.bat :apps:web:cleanTest :apps:web:test --tests p.OtherTest.other"));
}

TEST(GradlePlan, KeepsTheTasksSuiteOnlyForTestsThatItLists) {
  const std::string suite =
      R"(<suite name="s"><test name="t"><classes><class name="p.MailTest"/></classes></test></suite>)";
  PlannedRun run("//- build.gradle\ntest { useTestNG { suites 'all.xml' } }\n//- all.xml\n" + suite +
                 "\n//- it's.xml\n" + suite + '\n' + testFile(withNeedySibling));
  EXPECT_EQ(run.commands({"send"}), "gradle :cleanTest :test --tests p.MailTest.send --no-build-cache");
  EXPECT_THAT(run.commands({"other"}), HasSubstr("--init-script /store/init.gradle"));
  EXPECT_THAT(run.stored["init.gradle"], HasSubstr("suiteXmlFiles.clear()\n  }"));

  run.paths = {"it's.xml"};
  run.plan({"send"});
  EXPECT_THAT(run.stored["init.gradle"], HasSubstr("/it\\'s.xml'))"));
}

}  // namespace
}  // namespace afv::test
