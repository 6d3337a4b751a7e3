#include <gmock/gmock.h>

#include "build/gradle_project.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string gradleVersionOf(const std::string& script, Files files = {}) {
  const std::string buildFile =
      contains(script, "val ") || contains(script, "extra") ? "build.gradle.kts" : "build.gradle";
  files[buildFile] = script;
  return describedModule(files, buildFile).testngVersion;
}

/// Each task as its name and its last source folder.
std::vector<std::string> gradleTasksOf(const std::string& buildFile, const std::string& script) {
  const Files files = {{buildFile, script}};
  std::vector<std::string> tasks;
  for (const auto& task : gradleModuleOf(files).tasks) tasks.push_back(task.name + ' ' + task.sourceFolders.back());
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

TEST(Gradle, ALockFileFixesTheVersionWhereLockingIsOn) {
  const std::string script = "\ndependencies { testImplementation 'org.testng:testng:7.5' }";
  const auto lockedFor = [](const std::string& configurations) {
    return Files{{"gradle.lockfile", "# note\r\norg.testng:testng:7.8.0=" + configurations + "\r\nempty=\r\n"}};
  };
  const Files forTests = lockedFor("testCompileClasspath,testRuntimeClasspath");
  const std::string locksAll = "dependencyLocking { lockAllConfigurations() }";
  EXPECT_EQ(gradleVersionOf(locksAll + script, forTests), "7.8.0");
  EXPECT_EQ(gradleVersionOf("configurations.all { resolutionStrategy.activateDependencyLocking() }" + script, forTests),
            "7.8.0");
  EXPECT_EQ(gradleVersionOf(locksAll + script, lockedFor("otherRuntimeClasspath")), "7.5");
  EXPECT_EQ(gradleVersionOf(script, forTests), "7.5");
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

TEST(Gradle, WarnsOfACatalogThatIsNotToml) {
  const auto module = gradleModuleOf({{"build.gradle", "dependencies { api libs.testng }"},
                                      {"gradle/libs.versions.toml", "[libraries]\n<<<<<<< HEAD\n"}});
  ASSERT_EQ(module.problems.size(), 1U);
  EXPECT_EQ(module.problems[0].file, "gradle/libs.versions.toml");
  EXPECT_EQ(module.problems[0].message, "cannot read this build file: line 2 is not valid TOML");
}

TEST(Gradle, ASubprojectHearsItsRootAppliedScriptsAndConventions) {
  const Files files = {
      {"settings.gradle", "rootProject.name = 'shop'\ninclude 'web'"},
      {"build.gradle", "ext.v = '6.14.3'\nsubprojects { dependencies { api \"org.testng:testng:$v\" } }"},
      {"gradle/tests.gradle", "apply from: \"$rootDir/gradle/tests.gradle\"\ntest.useTestNG().suites 'a.xml'"},
      {"buildSrc/src/main/kotlin/shop.base.gradle.kts",
       R"(tasks.withType<Test>().configureEach { useTestNG { listeners.add("a.One") } })"},
      {"web/build.gradle", R"(plugins { id 'shop.base' }
        apply from: "$rootDir/gradle/tests.gradle"
        test {
          useTestNG() {
            suites "$projectDir/b.xml", 'c.xml'
            suites 'suites/' + pick()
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
  EXPECT_THAT(gradleTasksOf("build.gradle", R"(apply plugin: 'java'
    sourceSets { e2e { java.srcDir 'flows'; resources.srcDir 'data' } }
    task a(type: Test) { testClassesDirs = sourceSets.e2e.output.classesDirs }
    def other = tasks.register('b', Test)
    tasks.register('notATest', Copy) { include 'x' }
    tasks.create(name: 'c', type: org.gradle.api.tasks.testing.Test)
    ['chrome', 'firefox'].each { name -> tasks.register("${name}Test", Test) { } }
    testing { suites { e(JvmTestSuite) { sources { java { srcDirs = ['more'] } } } } })"),
              ElementsAre("test src/test/java", "a flows", "b src/test/java", "c src/test/java",
                          "chromeTest src/test/java", "firefoxTest src/test/java", "e more"));
  EXPECT_THAT(gradleTasksOf("build.gradle.kts", R"(plugins { `java-library` }
    val slow by sourceSets.creating { java.setSrcDirs(listOf("slow")) }
    tasks.register<Test>("a") { testClassesDirs = sourceSets["it"].output.classesDirs }
    val b by tasks.registering(Test::class) { testClassesDirs = slow.output.classesDirs }
    tasks { register("c", Test::class.java) }
    for (name in listOf("d")) { task<Test>(name) }
    testing { suites { register<JvmTestSuite>("e"); val f by registering(JvmTestSuite::class) } })"),
              ElementsAre("test src/test/java", "a src/it/java", "b slow", "c src/test/java", "d src/test/java",
                          "e src/e/java", "f src/f/java"));
}

TEST(Gradle, AndroidHasATaskForEachVariant) {
  const std::string script = R"(plugins { id 'com.android.application' }
    android {
      buildTypes { release { minifyEnabled true } }
      productFlavors { free { } }
      testOptions { unitTests.all { useTestNG() } }
    })";
  EXPECT_THAT(gradleTasksOf("build.gradle", script), ElementsAre("testFreeDebugUnitTest src/testFreeDebug/kotlin",
                                                                 "testFreeReleaseUnitTest src/testFreeRelease/kotlin"));
  const TestTask debug = gradleModuleOf({{"build.gradle", script}}).tasks.at(0);
  EXPECT_EQ(debug.testngRunner, TestNgRunner::Direct);
  EXPECT_EQ(debug.sourceFolders.at(0), "src/test/java");
  EXPECT_EQ(unknownAspectsOf(debug), "");
}

TEST(Gradle, FromVersion9AndroidTestsOneBuildType) {
  const auto tasksOf = [](const std::string& script, const std::string& properties = {}) {
    std::vector<std::string> names;
    for (const TestTask& task : gradleModuleOf({{"build.gradle", script}, {"gradle.properties", properties}}).tasks)
      names.push_back(task.name + (task.unknowns.empty() ? "" : "?"));
    return names;
  };
  const std::string plugin = "plugins { id 'com.android.library' version '9.0.0' }\n";
  EXPECT_THAT(tasksOf(plugin), ElementsAre("testDebugUnitTest"));
  EXPECT_THAT(tasksOf(plugin + "android { testBuildType 'release' }"), ElementsAre("testReleaseUnitTest"));
  EXPECT_THAT(tasksOf(plugin, "android.onlyEnableUnitTestForTheTestedBuildType=false"),
              ElementsAre("testDebugUnitTest", "testReleaseUnitTest"));
  const std::string applied = "apply plugin: 'com.android.library'\n";
  EXPECT_THAT(tasksOf(applied), ElementsAre("testDebugUnitTest", "testReleaseUnitTest?"));
  EXPECT_THAT(tasksOf("buildscript { dependencies { classpath 'com.android.tools.build:gradle:8.13.0' } }\n" + applied),
              ElementsAre("testDebugUnitTest", "testReleaseUnitTest"));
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

TEST(Gradle, ReadsTheEncodingOfSources) {
  for (const char* script :
       {"compileTestJava.options.encoding = 'GBK'", "compileTestJava { options.encoding = 'GBK' }",
        "tasks.withType(JavaCompile) { options.encoding = 'GBK' }",
        "tasks.withType(JavaCompile).configureEach { it.options.encoding = 'GBK' }",
        "tasks.named('compileTestJava') { options.encoding 'GBK' }",
        "[compileJava, compileTestJava]*.options*.encoding = 'GBK'; compileJava.options.encoding = 'UTF-8'"})
    EXPECT_EQ(describedModule({{"build.gradle", script}}, "build.gradle").sourceEncoding, "GBK") << script;
  Files files = {{"build.gradle.kts", ""}};
  EXPECT_EQ(describedModule(files, "build.gradle.kts").sourceEncoding, "");
  files["gradle.properties"] = "org.gradle.jvmargs=-Xmx1g -Dfile.encoding=Cp1252";
  EXPECT_EQ(describedModule(files, "build.gradle.kts").sourceEncoding, "Cp1252");
  files["build.gradle.kts"] = R"(tasks.withType<JavaCompile> { options.encoding = "GBK" })";
  EXPECT_EQ(describedModule(files, "build.gradle.kts").sourceEncoding, "GBK");
}

TEST(Gradle, KnowsTheProjectsOfABuild) {
  const Files files = {
      {"top/settings.gradle.kts", R"(include("api", ":services:web")
                           project(":api").projectDir = file("modules/rest")
                           rootProject.children.forEach { it.buildFileName = "${it.name}.gradle" })"},
      {"top/gradlew", ""},
      {"top/build.gradle", "configure(subprojects.findAll { it.name != 'services' }) { apply plugin: 'java' }"},
      {"top/modules/rest/api.gradle", "test.useTestNG()"}};
  const build::GradleBuilds builds(sourceOf(files), {}, {});
  EXPECT_THAT(builds.projectFoldersAround("top"),
              ElementsAre("top", "top/modules/rest", "top/services", "top/services/web"));
  const TestTask& api = builds.moduleOf("top/modules/rest").tasks.at(0);
  EXPECT_EQ(api.testngRunner, TestNgRunner::Direct);
  EXPECT_THAT(api.command, ElementsAre("./gradlew", ":api:test"));
  EXPECT_EQ(api.commandFolder, "top");
  EXPECT_EQ(builds.moduleOf("top/services/web").tasks.at(0).reportFolder, "top/services/web/build/test-results/test");
  EXPECT_THAT(builds.moduleOf("top/services").tasks, IsEmpty());
  EXPECT_EQ(builds.moduleOf("top/alone").buildFolder, "top/alone");
}

TEST(Gradle, AFolderMayBeIncludedByAComputedName) {
  const build::GradleModule web =
      gradleModuleOf({{"settings.gradle", "file('.').eachDir { include it.name }"},
                      {"build.gradle", "subprojects { apply plugin: 'java'; test.useTestNG() }"}},
                     "web");
  EXPECT_EQ(web.path, ":web");
  EXPECT_FALSE(web.isIncluded);
  EXPECT_EQ(web.tasks.at(0).testngRunner, TestNgRunner::Direct);
}

TEST(Gradle, ComputedProjectsShareOneReadingAndKeepTheirOwnSettings) {
  const Files files = {{"settings.gradle", "file('.').eachDir { include it.name }"},
                       {"build.gradle", "subprojects { apply plugin: 'java' }"},
                       {"api/build.gradle", "test.useTestNG()"},
                       {"web/build.gradle", "test.useJUnitPlatform()"},
                       {"other/settings.gradle", ""},
                       {"other/build.gradle", "apply plugin: 'java'"}};
  const std::vector<std::string> buildFiles = {"api/build.gradle", "other/build.gradle", "web/build.gradle"};
  const build::GradleBuilds builds(sourceOf(files), {}, {}, buildFiles);
  EXPECT_EQ(builds.moduleOf("api").tasks.at(0).testngRunner, TestNgRunner::Direct);
  EXPECT_EQ(builds.moduleOf("web").tasks.at(0).testngRunner, TestNgRunner::None);
  EXPECT_EQ(builds.moduleOf("web").path, ":web");
  EXPECT_EQ(builds.moduleOf("other").buildFolder, "other");
  EXPECT_EQ(builds.moduleOf("scriptless").path, ":scriptless");
}

TEST(Gradle, FollowsConventionPluginsOfIncludedBuilds) {
  const TestTask task = gradleModuleOf({{"settings.gradle", "pluginManagement { includeBuild 'logic' }"},
                                        {"logic/settings.gradle", "include 'jvm'"},
                                        {"logic/jvm/src/main/groovy/shop.jvm.gradle",
                                         "plugins.withId('java') { test.useTestNG { excludeGroups 'slow' } }"},
                                        {"build.gradle", "plugins { id 'shop.jvm'; id 'java-library' }"}})
                            .tasks.at(0);
  EXPECT_THAT(task.excludedGroups, ElementsAre("slow"));
  EXPECT_EQ(task.groupsPlace.file, "logic/jvm/src/main/groovy/shop.jvm.gradle");
  EXPECT_EQ(unknownAspectsOf(task), "");
}

TEST(Gradle, EndsScriptsThatNestOrRepeatWithoutEnd) {
  for (const std::string& script : {std::string(100000, '('), "a" + join(std::vector<std::string>(100000, ".b"), "")})
    EXPECT_EQ(gradleModuleOf({{"build.gradle", script}}).problems.at(0).message,
              "cannot read this build file: it nests deeper than 200 levels");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("def f(x) { x.each { f(it) } }\nf(all())")), "");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("def f() { f(); f() }\nf()")), "all");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("tasks.withType(Test) { tasks.register(name + 'x', Test) }")), "all");
}

}  // namespace
}  // namespace afv::test
