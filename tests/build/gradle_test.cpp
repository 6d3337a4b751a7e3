#include <gmock/gmock.h>

#include "build/described_module.hpp"
#include "build/gradle/tasks.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string gradleVersionOf(const std::string& script, Files files = {}) {
  files["build.gradle"] = script;
  return describedModule(files, "build.gradle").testngVersion;
}

/// Each task as its name and its first source folder.
std::vector<std::string> gradleTasksOf(const std::string& script) {
  const Files files = {{"build.gradle.kts", script}};
  build::GradleScripts scripts(sourceOf(files));
  std::vector<std::string> tasks;
  for (const auto& task : testTasksOf(scripts.load("."))) tasks.push_back(task.name + ' ' + task.sourceFolders[0]);
  return tasks;
}

TEST(Gradle, ReadsEachWayToStateTheVersion) {
  for (const char* script : {
           "dependencies { testImplementation 'org.testng:testng:7.5' }",
           "dependencies {\r\n testImplementation(\"org.testng:testng:7.5\") { exclude group: 'x' }\r\n}",
           "dependencies { testImplementation group: 'org.testng',\n name: 'testng', version: '7.5' }",
           R"(val v = "7.5"; dependencies { testImplementation(group = "org.testng", name = "testng", version = v) })",
           "ext { v = '7.5' }\ndependencies { testImplementation \"org.testng:testng:$v\" }",
           "ext.versions = [a: '1', testng: '7.5']\ndependencies { api \"org.testng:testng:${versions.testng}\" }",
           R"(extra["v"] = "7.5"; dependencies { api("org.testng:testng:${property("v")}") })",
           R"(val v by extra("7.5"); dependencies { api("org.testng:testng:$v") })",
           "val fromFile: String by project\ndependencies { api(\"org.testng:testng:$fromFile\") }",
           "testing { suites { test { useTestNG('7.5') } } }",
           "dependencies { // {\n /* api 'org.testng:testng:6.1' */ api 'org.testng:testng:7.5' }",
       })
    EXPECT_EQ(gradleVersionOf(script, {{"gradle.properties", "# note\nfromFile = 7.5\r\n"}}), "7.5") << script;
}

TEST(Gradle, StatesNoVersionThatIsNotPlain) {
  for (const char* script : {
           "dependencies { api 'org.testng:testng:7.+' }",
           "dependencies { api \"org.testng:testng:$unknown\" }",
           "def v = '7.5'\nif (old) { v = '6.11' }\ndependencies { api \"org.testng:testng:$v\" }",
           "def v = '7.5'\nif (old)\n v = '6.11'\ndependencies { api \"org.testng:testng:$v\" }",
           "def v = old ? '6.11' : '7.5'\ndependencies { api \"org.testng:testng:$v\" }",
           "dependencies { if (old) { api 'org.testng:testng:6.11' } else { api 'org.testng:testng:7.5' } }",
           "buildscript { dependencies { classpath 'org.testng:testng:7.5' } }",
           "dependencies { api 'org.testng:testng-remote:1.5' }",
           "dependencies { api \"${",
       })
    EXPECT_EQ(gradleVersionOf(script), "") << script;
  EXPECT_EQ(gradleVersionOf(std::string(100000, '{')), "");
}

TEST(Gradle, ReadsTheVersionCatalog) {
  const Files files = {{"gradle/libs.versions.toml", R"(
[libraries]
test-ng = { module = "org.testng:testng", version.ref = "ng" } # it's this one
short = "org.testng:testng:6.11"
long = { group = "org.testng", name = "testng", version = "7.4.0" }
other = "a:b:1.0"
[versions]
ng = "7.5"
[bundles]
tests = [
  "other", "test-ng",
]
)"}};
  EXPECT_EQ(gradleVersionOf("dependencies { api(libs.test.ng); api(libs.other) }", files), "7.5");
  EXPECT_EQ(gradleVersionOf("dependencies { api libs.short }", files), "6.11");
  EXPECT_EQ(gradleVersionOf("dependencies { api libs.long }", files), "7.4.0");
  EXPECT_EQ(gradleVersionOf("dependencies { api libs.bundles.tests }", files), "7.5");
  EXPECT_EQ(gradleVersionOf("dependencies { api \"org.testng:testng:${libs.versions.ng.get()}\" }", files), "7.5");
  EXPECT_EQ(gradleVersionOf("dependencies { api libs.other }", files), "");
}

TEST(Gradle, ASubprojectHearsItsRootAppliedScriptsAndConventions) {
  const Files files = {
      {"settings.gradle", "rootProject.name = 'shop'\ninclude 'web'"},
      {"build.gradle", "ext.v = '6.14.3'\nsubprojects { dependencies { api \"org.testng:testng:$v\" } }"},
      {"gradle/tests.gradle", "apply from: \"$rootDir/gradle/tests.gradle\"\ntest.options.suites 'a.xml'"},
      {"buildSrc/src/main/kotlin/shop.base.gradle.kts",
       R"(tasks.withType<Test>().configureEach { useTestNG { listeners.add("a.One") } })"},
      {"web/build.gradle", R"(plugins { id 'shop.base' }
        apply from: "$rootDir/gradle/tests.gradle"
        test {
          useTestNG() {
            suites "$projectDir/b.xml", 'c.xml'
            suites 'suites/' + name
            if (smoke) { suites 'smoke.xml' }
            listeners << 'a.Two'
          }
        })"}};
  const Module web = describedModule(files, "web/build.gradle");
  EXPECT_EQ(web.testngVersion, "6.14.3");
  EXPECT_THAT(web.suiteFiles, ElementsAre("web/a.xml", "web/b.xml", "web/c.xml"));
  EXPECT_THAT(web.listeners, ElementsAre("a.One", "a.Two"));
  const Module top = describedModule(files, "build.gradle");
  EXPECT_EQ(top.name, "shop");
  EXPECT_THAT(top.testngVersion, IsEmpty());
}

TEST(Gradle, FindsTestTasksWithTheirSourceSets) {
  EXPECT_THAT(gradleTasksOf(R"(
    sourceSets { e2e { java.srcDir 'flows'; resources.srcDir 'data' } }
    task a(type: Test) { testClassesDirs = sourceSets.e2e.output.classesDirs }
    tasks.register<Test>("b") { testClassesDirs = sourceSets["it"].output.classesDirs }
    val c by tasks.registering(Test::class) { }
    def other = tasks.register('d', Test)
    tasks.register('notATest', Copy)
    testing { suites {
      e(JvmTestSuite) { sources { java { srcDirs = ['more'] } } }
      register<JvmTestSuite>("f")
    } })"),
              ElementsAre("test src/test", "a flows", "b src/it", "c src/test", "d src/test", "e more", "f src/f"));
}

TEST(Gradle, NamesTheSystemPropertiesOfTests) {
  const Files files = {{"build.gradle", R"(test {
      systemProperty 'url', findProperty('url')
      if (ci) { systemProperty("user", "ann") }
      jvmArgs '-Xmx1g', '-Dbrowser=x'
      systemProperties System.getProperties()
    })"}};
  EXPECT_THAT(describedModule(files, "build.gradle").systemProperties, ElementsAre("url", "user", "browser", "*"));
}

TEST(Gradle, KnowsTheProjectsPath) {
  const Files files = {{"top/settings.gradle.kts", R"(project(":api").projectDir = file("modules/rest"))"}};
  build::GradleScripts scripts(sourceOf(files));
  EXPECT_EQ(scripts.load("top/modules/rest").path, ":api");
  EXPECT_EQ(scripts.load("top/services/web").path, ":services:web");
  EXPECT_EQ(scripts.load("top/services/web").buildFolder, "top");
  EXPECT_EQ(scripts.load("top").path, "");
  EXPECT_EQ(scripts.load("alone").buildFolder, "alone");
}

}  // namespace
}  // namespace afv::test
