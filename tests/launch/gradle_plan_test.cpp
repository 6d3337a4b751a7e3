#include <gmock/gmock.h>

#include "launch/planned_run.hpp"

namespace afv::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string twoClasses = "class CartTest { @Test void add() {} } class MailTest { @Test void send() {} }";

TEST(GradlePlan, StartsTheTaskAsItIsWithTheListener) {
  PlannedRun run("//- build.gradle\ntest { useTestNG() }\n" + testFile(twoClasses));
  EXPECT_EQ(run.commands({"add"}),
            "gradle :test --console=plain -Dorg.gradle.configuration-cache=false "
            "--init-script /store/gradle-0/autoflowview.gradle");
  EXPECT_EQ(run.stored.at("gradle-0/tasks.json"),
            R"({"events":"/store/events","tasks":{":test":{"liftsFilters":false,)"
            R"("classPath":["/store/testng","/store/job-0"],"tests":[],"neededClasses":[]}}})");
}

TEST(GradlePlan, ChoosesTheTaskBySourceSetPatternsAndGroups) {
  PlannedRun run(R"(//- build.gradle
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
    EXPECT_EQ(run.plan({step}).commands[0].call.arguments[1], std::string(":") + task);
  EXPECT_THAT(run.commands({"a", "e"}), testing::AllOf(HasSubstr(" --continue "), Not(HasSubstr("\n"))));
}

TEST(GradlePlan, FindsASubprojectThatHasNoBuildFile) {
  PlannedRun run(
      "//- gradlew.bat\n//- settings.gradle\ninclude 'apps:web'\n//- build.gradle\nsubprojects { test.useTestNG() }\n" +
      testFile(twoClasses, "apps/web/src/test/java"));
  run.inputs.isWindows = true;
  EXPECT_THAT(run.commands({"add"}), StartsWith(".\\gradlew.bat :apps:web:test "));
}

TEST(GradlePlan, KeepsTheTasksSuiteOnlyForTestsThatItLists) {
  PlannedRun run("//- build.gradle\ntest { useTestNG { suites 'all.xml' } }\n" + testFile(twoClasses) + R"(//- all.xml
<suite name="s"><test name="t"><classes><class name="p.MailTest"/></classes></test></suite>)");
  run.plan({"send"});
  EXPECT_THAT(run.stored.at("gradle-0/tasks.json"), Not(HasSubstr("suiteFile")));
  run.plan({"add"});
  EXPECT_THAT(run.stored.at("gradle-0/tasks.json"), HasSubstr(R"("suiteFile":"/store/job-0/suite.xml")"));
}

TEST(GradlePlan, NamesJUnitTestsInTheBuildsOwnFilter) {
  PlannedRun run(R"(//- build.gradle
test { useJUnitPlatform() }
//- src/test/java/ATest.java
class ATest { @org.junit.jupiter.api.Test void a() {} @org.junit.jupiter.api.Test void b() {} })");
  EXPECT_THAT(run.commands({"a"}), StartsWith("gradle :test --tests ATest.a --console"));
}

}  // namespace
}  // namespace afv::test
