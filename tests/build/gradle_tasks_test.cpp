#include <gmock/gmock.h>

#include <utility>

#include "build/gradle/filters.hpp"
#include "build/gradle_project.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

TEST(GradleTasks, PlainTestNgDoesNotPreserveOrder) {
  const TestTask task = groovyTestTask("test { useTestNG() }");
  EXPECT_EQ(task.testngRunner, TestNgRunner::Direct);
  EXPECT_FALSE(task.preservesOrder);
  EXPECT_THAT(task.command, ElementsAre("gradle", "test"));
  EXPECT_THAT(task.classFolders, ElementsAre("build/classes/java/test"));
  EXPECT_THAT(task.unknowns, IsEmpty());
  EXPECT_TRUE(groovyTestTask("").runsJUnit4);
}

TEST(GradleTasks, ReadsAllOptionsInBothLanguages) {
  for (const TestTask& task : {groovyTestTask(R"(test {
      useTestNG {
        suites 'build/resources/test/a.xml'; suiteXmlFiles += file('b.xml')
        includeGroups 'a, b'; excludeGroups = ['c']
        preserveOrder true; groupByInstances = true; setParallel('classes')
        listeners << 'p.One' << 'p.Two'
        systemProperty 'env', 'qa'
      }
      include '**/*IT.class'; excludes = ['old/']
      filter { includeTestsMatching '*Cart*'; excludeTest 'p.A', 'slow' }
      forkEvery 1
      jvmArgs '-Xmx1g', "-Duser=ann"
      reports.junitXml.outputLocation = layout.buildDirectory.dir('xml')
    })"),
                               kotlinTestTask(R"(tasks.named<Test>("test") {
      useTestNG {
        val options = this as TestNGOptions
        options.suites("build/resources/test/a.xml", "b.xml")
        includeGroups("a", "b"); excludeGroups.add("c")
        preserveOrder = true; setGroupByInstances(true); parallel = "classes"
        listeners.addAll(listOf("p.One", "p.Two"))
      }
      include("**/*IT.class"); setExcludes(listOf("old/"))
      filter.includeTestsMatching("*Cart*"); filter.excludeTestsMatching("p.A.slow")
      maxParallelForks = 4
      systemProperties["env"] = "qa"; systemProperties(mapOf("user" to "ann"))
      reports { junitXml.outputLocation.set(file("$buildDir/xml")) }
    })")}) {
    EXPECT_THAT(task.suiteFiles, ElementsAre("src/test/resources/a.xml", "b.xml"));
    EXPECT_THAT(task.groups, ElementsAre("a", "b"));
    EXPECT_THAT(task.excludedGroups, ElementsAre("c"));
    EXPECT_TRUE(task.preservesOrder && task.groupsByInstance && task.splitsClasses);
    EXPECT_EQ(task.parallel, "classes");
    EXPECT_THAT(task.listeners, ElementsAre("p.One", "p.Two"));
    EXPECT_THAT(task.includes, ElementsAre("**/*IT.class"));
    EXPECT_THAT(task.excludes, ElementsAre("old/"));
    EXPECT_THAT(task.includedNames, ElementsAre("*Cart*"));
    EXPECT_THAT(task.excludedNames, ElementsAre("p.A.slow"));
    EXPECT_THAT(task.systemPropertyValues, ElementsAre(Pair("env", "qa"), Pair("user", "ann")));
    EXPECT_EQ(task.reportFolder, "build/xml");
    EXPECT_EQ(unknownAspectsOf(task), "");
  }
}

TEST(GradleTasks, ReachesTheTaskInEachWay) {
  const auto expectTestNg = [](const TestTask& task, const char* script) {
    EXPECT_EQ(task.testngRunner, TestNgRunner::Direct) << script;
    EXPECT_EQ(unknownAspectsOf(task), "") << script;
  };
  for (const char* script :
       {"tasks.named('test') { useTestNG() }", "tasks.named('test', Test).configure { it.useTestNG() }",
        "tasks.withType(Test) { useTestNG() }", "tasks.withType(Test.class).each { t -> t.useTestNG() }",
        "tasks.withType(Test)*.useTestNG()", "tasks.withType(Test)*.useTestNG { threadCount 2 }",
        "test.useTestNG()\ntasks.allDocs { shuffle() }", "tasks['test'].useTestNG()",
        "tasks.matching { it.name == 'test' }.all { useTestNG() }", "tasks.all { if (it instanceof Test) useTestNG() }",
        "allprojects { afterEvaluate { test.useTestNG() } }\ntest.useJUnit()",
        "def common = { useTestNG() }\ntest common", "setUp(test)\nvoid setUp(Test task) { task.useTestNG() }",
        "dependencies { test { useTestNG() } }", "testing.suites.configureEach { useTestNG() }",
        "testing { suites { test { targets { all { testTask.configure { useTestNG() } } } } } }"})
    expectTestNg(groovyTestTask(script), script);
  for (const char* script :
       {"tasks.test { useTestNG() }",
        "tasks.test { useTestNG() }\ntasks.configureEach<JavaCompile> { options.release.set(11) }",
        "tasks { test { useTestNG() } }", "tasks.withType<Test>().configureEach { useTestNG() }",
        "val test by tasks.getting(Test::class) { useTestNG() }", "tasks.getByName<Test>(\"test\") { useTestNG() }",
        "fun Test.common() { useTestNG() }\ntasks.test { common() }",
        "testing { suites { val test by getting(JvmTestSuite::class) { useTestNG() } } }"})
    expectTestNg(kotlinTestTask(script), script);
}

TEST(GradleTasks, ChoosesTheSuiteByProperties) {
  const auto expectChoice = [](const auto& taskOf, const std::string& script) {
    EXPECT_THAT(taskOf(script, {}).suiteFiles, ElementsAre("all.xml")) << script;
    const TestTask chosen = taskOf(script, {"-Psuite=smoke", "-D", "suite=smoke"});
    EXPECT_THAT(chosen.suiteFiles, ElementsAre("smoke.xml")) << script;
    EXPECT_EQ(unknownAspectsOf(chosen), "") << script;
  };
  for (const std::string statement :
       {R"(suites "${findProperty('suite') ?: 'all'}.xml")", "suites System.getProperty('suite', 'all') + '.xml'",
        "if (project.hasProperty('suite')) { suites \"${suite}.xml\" } else { suites 'all.xml' }",
        "def name = project.hasProperty('suite') ? project.property('suite') : 'all'\nsuites name + '.xml'",
        "if (System.properties['suite'] == 'smoke') suites 'smoke.xml' else suites 'all.xml'",
        "suites providers.gradleProperty('suite').getOrElse('all') + '.xml'"})
    expectChoice(groovyTestTask, "test { useTestNG { " + statement + " } }");
  for (const std::string statement :
       {R"(suites("${project.findProperty("suite") as String? ?: "all"}.xml"))",
        R"(suites(providers.systemProperty("suite").orElse("all").get() + ".xml"))",
        "val suite: String? by project\nsuites(suite?.let { \"$it.xml\" } ?: \"all.xml\")",
        R"(suites(if (project.hasProperty("suite")) "smoke.xml" else "all.xml"))"})
    expectChoice(kotlinTestTask, "tasks.test { useTestNG { " + statement + " } }");
}

TEST(GradleTasks, SaysWhichAspectIsUnknown) {
  for (const auto& [statement, aspects] : std::vector<std::pair<std::string, std::string>>{
           {"options.suites System.getenv('SUITE')", "SuiteFiles"},
           {"options.suiteXmlBuilder().suite(name: 'x') { test(name: 'y') }", "SuiteFiles"},
           {"if (System.getenv('CI')) options.excludeGroups 'flaky'", "Groups"},
           {"if (System.getenv('CI')) return\noptions.preserveOrder = true", "Order"},
           {"switch (os) { case 'a': exclude 'x'; break\ndefault: break }", "Classes"},
           {"exclude { it.file.name.contains('Slow') }", "Classes"},
           {"doFirst { filter.includeTestsMatching 'A' }", "Classes"},
           {"maxParallelForks = Runtime.runtime.availableProcessors()", "Threads"},
           {"options.listeners.remove('p.One')", "Listeners"},
           {"onlyIf { file('x').exists() }", "Skipping"},
           {"if (System.getenv('CI')) useJUnit()", "Framework"},
           {"System.properties.each { key, value -> options.includeGroups value }", "Groups"},
           {"useTestNG { skipped().eachEntry { excludeGroups it } }", "Groups"},
           {"project.tasks[pick()].from('x') { include 'y' }", ""},
           {"shuffle()", "all"},
           {"Helper.configure(it)", "all"},
           {"include 'a' ) 'b'", "all"},
           {"testLogging { events 'passed'; exceptionFormat = 'full' }; maxHeapSize = size(); dependsOn jar", ""},
           {"reports { html.enabled = false }; jacoco { excludes = ['a'] }; outputs.upToDateWhen { false }", ""},
           {"afterSuite { suite, result -> report(result) }; doFirst { println 'x'; mkdir 'y' }; onlyIf { true }", ""},
           {"if (isCi()) { jvmArgs '-Xmx1g'; retry { maxRetries = 2 } }", ""}})
    EXPECT_EQ(unknownAspectsOf(groovyTestTask("test {\nuseTestNG()\n" + statement + "\n}")), aspects) << statement;
  const TestTask task = groovyTestTask("test {\n  include pattern()\n}");
  EXPECT_EQ(task.unknowns.at(0).place, (BuildPlace{"build.gradle", {3, 3, 3, 20}}));
  EXPECT_EQ(task.unknowns.at(0).why, "include is given a value that the script computes");
}

TEST(GradleTasks, DoubtsOnlyPluginsThatMayConfigureTests) {
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("apply plugin: 'io.qameta.allure'")), "");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("apply plugin: 'com.shop.docker'\ntest.useTestNG()")), "");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("plugins { id 'com.shop.testing' version '1' apply false }")), "");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("apply plugin: 'com.shop.java'")), "all");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("apply plugin: 'com.shop.testing'\ntest.useTestNG()")), "all");
  EXPECT_EQ(unknownAspectsOf(groovyTestTask("apply from: 'missing.gradle'\ntest.useTestNG()")), "all");
}

TEST(GradleTasks, KnowsWhenARetryCanPass) {
  EXPECT_FALSE(groovyTestTask("test { retry { maxFailures = 2 } }").rerunsFailures);
  EXPECT_TRUE(groovyTestTask("test { retry { maxRetries = 2 } }").rerunsFailures);
  EXPECT_FALSE(
      kotlinTestTask("tasks.test { retry { maxRetries.set(2); failOnPassedAfterRetry.set(true) } }").rerunsFailures);
}

TEST(GradleTasks, KnowsWhenATaskIsSkipped) {
  EXPECT_TRUE(groovyTestTask("test.enabled = false").isSkipped);
  EXPECT_TRUE(kotlinTestTask("tasks.test { isEnabled = false }").isSkipped);
  EXPECT_TRUE(groovyTestTask("", {"-x", "test"}).isSkipped);
  EXPECT_TRUE(groovyTestTask("test.onlyIf { project.hasProperty('all') }").isSkipped);
  EXPECT_FALSE(groovyTestTask("test.onlyIf { project.hasProperty('all') }", {"-Pall"}).isSkipped);
  const auto withoutClasses = [](const std::string& version) {
    return gradleModuleOf({{"build.gradle", "apply plugin: 'java'\ntask more(type: Test)"},
                           {"gradle/wrapper/gradle-wrapper.properties",
                            "distributionUrl=https\\://example.org/gradle-" + version + "-bin.zip"}})
        .tasks.at(1);
  };
  EXPECT_FALSE(withoutClasses("8.14").isSkipped);
  EXPECT_TRUE(withoutClasses("9.0.0").isSkipped);
}

TEST(GradleTasks, EachTargetOfASuiteHasATask) {
  const build::GradleModule module = gradleModuleOf({{"build.gradle.kts", R"(plugins { java }
    testing.suites.register<JvmTestSuite>("web") {
      useTestNG("7.5")
      targets {
        all { testTask.configure { exclude("old/") } }
        register("slow") { testTask.configure { if (!project.hasProperty("fast")) include("slow/") } }
      }
    })"}});
  const TestTask& slow = module.tasks.at(2);
  EXPECT_THAT(module.tasks.at(1).includes, IsEmpty());
  EXPECT_THAT(slow.includes, ElementsAre("slow/"));
  EXPECT_THAT(slow.excludes, ElementsAre("old/"));
  EXPECT_THAT(slow.sourceFolders, ElementsAre("src/web/java"));
  EXPECT_EQ(slow.testngVersion, "7.5");
  EXPECT_EQ(slow.testngRunner, TestNgRunner::Direct);
  EXPECT_THAT(module.unsetProperties, ElementsAre("-Pfast"));
}

TEST(GradleTasks, TakesTheOptionsOfTheLastFramework) {
  const TestTask task = groovyTestTask("test { useTestNG { includeGroups 'a' }; useJUnitPlatform { includeTags 'b' } }",
                                       {"test", "--tests", "*Cart"});
  EXPECT_THAT(task.groups, ElementsAre("b"));
  EXPECT_THAT(task.includedNames, ElementsAre("*Cart"));
  EXPECT_EQ(task.testngRunner, TestNgRunner::None);
}

TEST(GradleFilters, MatchesPathsOfClassFiles) {
  const auto picks = [](const std::string& pattern, std::string_view name) {
    return build::gradlePicksClass({.includes = {pattern}}, name);
  };
  EXPECT_TRUE(picks("**/*Test.class", "CartTest"));
  EXPECT_TRUE(picks("p/", "p.q.Cart"));
  EXPECT_TRUE(picks("p\\Cart*", "p.Cart$Empty"));
  EXPECT_FALSE(picks("p/Cart.class", "p.Cart$Empty"));
  EXPECT_FALSE(picks("**/Cart", "p.Cart"));
  EXPECT_FALSE(picks("**/Cart.java", "p.Cart"));
  EXPECT_FALSE(picks("p", "p.Cart"));
  EXPECT_FALSE(build::gradlePicksClass({.excludes = {"**/old*"}}, "p.older.Cart"));
}

TEST(GradleFilters, MatchesNames) {
  const auto picks = [](const std::string& pattern) {
    const TestTask task{.includedNames = {pattern}};
    return std::pair(build::gradlePicksClass(task, "p.q.Cart"), build::gradlePicksMethod(task, "p.q.Cart", "add"));
  };
  for (const char* pattern : {"Cart", "Cart.add", "p.*", "*Cart", "*.a*d", "p.q.Ca*", "p.q.Cart.add"})
    EXPECT_THAT(picks(pattern), Pair(true, true)) << pattern;
  for (const char* pattern : {"*Shop", "Cart.pay", "Cart$Empty", "p.q"})
    EXPECT_THAT(picks(pattern), Pair(true, false)) << pattern;
  for (const char* pattern : {"Shop", "q.Cart", "Car?", "add"})
    EXPECT_THAT(picks(pattern), Pair(false, false)) << pattern;
  const TestTask task{.excludedNames = {"Cart.add", "*Old"}};
  EXPECT_TRUE(build::gradlePicksClass(task, "p.Cart"));
  EXPECT_FALSE(build::gradlePicksMethod(task, "p.Cart", "add"));
  EXPECT_FALSE(build::gradlePicksClass(task, "p.Old"));
  EXPECT_TRUE(build::gradlePicksSuite({.includedNames = {"*Smoke"}}, "Web/Smoke"));
}

TEST(GradleFilters, ScansFilesBeforeFolders) {
  std::vector<std::string> names = {"q.B", "p.b.M", "p.c", "p.A", "p.Z", "p.A$N"};
  std::ranges::sort(names, build::isScannedEarlierByGradle);
  EXPECT_THAT(names, ElementsAre("p.A$N", "p.A", "p.Z", "p.c", "p.b.M", "q.B"));
}

}  // namespace
}  // namespace afv::test
