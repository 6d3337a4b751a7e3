// The test tasks and class paths of Maven projects on a made-up machine.

#include <gmock/gmock.h>

#include "build/maven/maven_builds.hpp"
#include "build/repository_machine.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using Aspect = UnknownSetting::Aspect;

std::string pluginXml(const std::string& name, const std::string& content) {
  return xml("build", xml("plugins", xml("plugin", xml("artifactId", name) + content)));
}

std::string surefireXml(const std::string& configuration, const std::string& version = "3.5.6") {
  return pluginXml("maven-surefire-plugin", xml("version", version) + xml("configuration", configuration));
}

std::string profileXml(const std::string& id, const std::string& content) {
  return xml("profile", xml("id", id) + content);
}

std::string withTestNg() { return needs({"org.testng:testng:7.5.1"}); }

std::vector<Aspect> unknownAspectsOf(const TestTask& task) {
  std::vector<Aspect> aspects;
  aspects.reserve(task.unknowns.size());
  for (const UnknownSetting& unknown : task.unknowns) aspects.push_back(unknown.aspect);
  return aspects;
}

class MavenTasks : public testing::Test, public MadeUpMachine {
 protected:
  void write(const std::string& path, const std::string& text) const { disk->files["/work/" + path] = text; }
  void writePom(const std::string& path, const std::string& coordinate, const std::string& content) const {
    write(path, xml("project", coordinateXml(coordinate) + content));
  }
  std::vector<TestTask> tasksAt(const std::string& path, const std::vector<std::string>& arguments = {}) const {
    return build::MavenBuilds(source(), arguments, machine).moduleOf(path).tasks;
  }
  std::vector<TestTask> tasksOf(const std::string& content, const std::vector<std::string>& arguments = {}) const {
    writePom("pom.xml", "g:shop:1", content);
    return tasksAt("pom.xml", arguments);
  }
  TestTask taskOf(const std::string& content, const std::vector<std::string>& arguments = {}) const {
    return tasksOf(content, arguments).at(0);
  }
};

TEST_F(MavenTasks, APlainPomHasOneTaskWithNoDoubts) {
  const TestTask task =
      taskOf(withTestNg() + surefireXml("<runOrder>alphabetical</runOrder><parallel>methods</parallel>"));
  EXPECT_THAT(task.command, ElementsAre("mvn", "test"));
  EXPECT_EQ(task.testngRunner, TestNgRunner::Direct);
  EXPECT_EQ(task.testngVersion, "7.5.1");
  EXPECT_THAT(task.sourceFolders, ElementsAre("src/test/java"));
  EXPECT_THAT(task.classFolders, ElementsAre("target/test-classes"));
  EXPECT_EQ(task.classOrder, ClassOrder::ByName);
  EXPECT_EQ(task.parallel, "methods");
  EXPECT_EQ(task.reportFolder, "target/surefire-reports");
  EXPECT_THAT(task.unknowns, IsEmpty());
  EXPECT_THAT(tasksOf("<packaging>pom</packaging>" + surefireXml("")), IsEmpty());
}

TEST_F(MavenTasks, SurefiresVersionFollowsMavens) {
  EXPECT_TRUE(taskOf("").isVersionAssumed);
  machine.environment["MAVEN_HOME"] = "/maven";
  disk->files["/maven/bin/m2.conf"] = disk->files["/maven/lib/maven-core-3.8.7.jar"] = "";
  EXPECT_EQ(taskOf("").version, "2.12.4");
  write(".mvn/wrapper/maven-wrapper.properties", "distributionUrl=https\\://host/3.10.0/apache-maven-3.10.0-bin.zip");
  EXPECT_EQ(taskOf("").version, "3.6.0");
  EXPECT_FALSE(taskOf("").isVersionAssumed);
}

TEST_F(MavenTasks, TheProviderFollowsTheDependencies) {
  install("g:kit:1", needs({"org.junit.jupiter:junit-jupiter-api:5.9.0", "org.testng:testng:6.14.3"}));
  const auto on = [&](const std::string& version) { return taskOf(needs({"g:kit:1"}) + surefireXml("", version)); };
  EXPECT_EQ(on("2.22.2").testngRunner, TestNgRunner::Direct);
  EXPECT_EQ(on("2.22.2").testngVersion, "6.14.3");
  EXPECT_EQ(on("3.5.6").testngRunner, TestNgRunner::None);
  EXPECT_THAT(on("3.5.6").whyNoTestNg, HasSubstr("only the JUnit Platform"));
  EXPECT_EQ(on("3.6.1").testngRunner, TestNgRunner::Platform);
  EXPECT_TRUE(on("3.6.1").runsJupiter);
  const TestTask forced =
      taskOf(needs({"g:kit:1"}) +
             pluginXml("maven-surefire-plugin",
                       xml("version", "3.5.6") + needs({"org.apache.maven.surefire:surefire-testng:3.5.6"})));
  EXPECT_EQ(forced.testngRunner, TestNgRunner::Direct);
  EXPECT_FALSE(forced.runsJupiter);
}

TEST_F(MavenTasks, AnEngineThatIsTakenOffTheClassPathRunsNothing) {
  const std::string libraries = needs({"org.junit.jupiter:junit-jupiter:5.13.4", "junit:junit:4.13.2",
                                       "org.junit.vintage:junit-vintage-engine:5.13.4", "org.testng:testng:7.12.0",
                                       "org.junit.support:testng-engine:1.0.6"});
  const auto without = [&](const std::string& pattern, const std::string& version = "3.5.6") {
    return taskOf(libraries + surefireXml(xml("classpathDependencyExcludes", xml("e", pattern)), version));
  };
  EXPECT_TRUE(without("g:other").runsJUnit4);
  EXPECT_FALSE(without("org.junit.vintage:*").runsJUnit4);
  EXPECT_FALSE(without("org.junit.jupiter:*").runsJupiter);
  EXPECT_EQ(without("org.junit.support:testng-engine").testngRunner, TestNgRunner::None);
  EXPECT_THAT(without("org.junit.support:testng-engine").whyNoTestNg, HasSubstr("off the class path"));
  EXPECT_FALSE(
      taskOf(libraries + surefireXml(""), {"-Dmaven.test.dependency.excludes=org.junit.vintage:*"}).runsJUnit4);
  // Surefire 3.6 adds the engines that the frameworks need.
  EXPECT_TRUE(without("org.junit.vintage:*", "3.6.1").runsJUnit4);
  EXPECT_THAT(unknownAspectsOf(without("org.testng:testng", "3.6.1")), ElementsAre(Aspect::Framework));
  EXPECT_THAT(unknownAspectsOf(without("org.junit.vintage:*:jar")), ElementsAre(Aspect::Framework));
}

TEST_F(MavenTasks, AnExcludedScopeCastsDoubtOnlyIfATestLibraryIsInIt) {
  const auto withScope = [&](const std::string& scope) {
    return taskOf(
        xml("dependencies", xml("dependency", coordinateXml("org.testng:testng:7.5.1") + xml("scope", scope))) +
        surefireXml(xml("classpathDependencyScopeExclude", "runtime")));
  };
  EXPECT_THAT(withScope("test").unknowns, IsEmpty());
  EXPECT_THAT(unknownAspectsOf(withScope("compile")), ElementsAre(Aspect::Framework));
}

TEST_F(MavenTasks, TheGoalsAmongTheArgumentsSayWhetherATaskRuns) {
  const auto isRunBy = [&](const std::vector<std::string>& arguments) {
    return taskOf(withTestNg(), arguments).isRunByGoals;
  };
  EXPECT_EQ(isRunBy({"-B", "clean", "verify"}), true);
  EXPECT_EQ(isRunBy({"compile"}), false);
  EXPECT_EQ(isRunBy({"compile", "surefire:test"}), std::nullopt);
  EXPECT_EQ(isRunBy({"-P", "test", "-pl", "install", "clean"}), std::nullopt);
}

TEST_F(MavenTasks, OnlyAMissingTestLibraryCastsDoubtOnTheProvider) {
  const auto with = [&](const char* library) {
    return taskOf(needs({"org.testng:testng:7.5.1", library}) + surefireXml(""));
  };
  EXPECT_THAT(with("g:json:1").unknowns, IsEmpty());
  EXPECT_THAT(unknownAspectsOf(with("g:starter-test:1")), ElementsAre(Aspect::Framework));
}

TEST_F(MavenTasks, AParentCountsIfItIsDownloaded) {
  const std::string child = xml("parent", coordinateXml("g:parent:1")) + needs({"org.testng:testng"}) +
                            surefireXml("<suiteXmlFiles><f>all.xml</f></suiteXmlFiles>");
  const TestTask without = taskOf(child);
  EXPECT_THAT(unknownAspectsOf(without),
              ElementsAre(Aspect::Framework, Aspect::Groups, Aspect::Skipping, Aspect::Threads, Aspect::Listeners));
  EXPECT_EQ(without.unknowns.at(0).why, "the parent pom g:parent:1 is not downloaded");
  install("g:parent:1", xml("dependencyManagement", withTestNg()) + surefireXml("<groups>fast</groups>"));
  const TestTask with = taskOf(child);
  EXPECT_THAT(with.unknowns, IsEmpty());
  EXPECT_EQ(with.testngVersion, "7.5.1");
  EXPECT_THAT(with.groups, ElementsAre("fast"));
}

TEST_F(MavenTasks, MergesListsAsMavenDoes) {
  install("g:parent:1", surefireXml("<excludes><exclude>A</exclude><exclude>B</exclude></excludes>"));
  const auto with = [&](const std::string& list) {
    return taskOf(xml("parent", coordinateXml("g:parent:1")) + surefireXml(list)).excludes;
  };
  EXPECT_THAT(with("<excludes><exclude>C</exclude></excludes>"), ElementsAre("C"));
  EXPECT_THAT(with("<excludes><other>C</other></excludes>"), ElementsAre("C", "A", "B"));
  EXPECT_THAT(with("<excludes combine.children='append'><exclude>C</exclude></excludes>"), ElementsAre("A", "B", "C"));
  EXPECT_THAT(with("<excludes/>"), ElementsAre("A", "B"));
  EXPECT_THAT(with("<excludes combine.self='override'/>"), IsEmpty());
}

TEST_F(MavenTasks, NamesTheSourceOfASuiteFile) {
  const std::string pom =
      withTestNg() + surefireXml(
                         "<suiteXmlFiles><f>${project.build.directory}/test-classes/${suite}.xml</f>"
                         "<f>target/classes/main.xml</f></suiteXmlFiles>");
  write("target/test-classes/night.xml", "stale");
  EXPECT_THAT(taskOf(pom, {"-Dsuite=night"}).suiteFiles,
              ElementsAre("src/test/resources/night.xml", "src/main/resources/main.xml"));
  EXPECT_THAT(unknownAspectsOf(taskOf(pom)), ElementsAre(Aspect::SuiteFiles));
  EXPECT_THAT(taskOf(pom, {"-Dsurefire.suiteXmlFiles=a.xml,b.xml"}).suiteFiles, ElementsAre("a.xml", "b.xml"));
  EXPECT_THAT(taskOf(pom, {"-Dtest=Cart"}).suiteFiles, IsEmpty());
}

TEST_F(MavenTasks, APropertyStandsInForAParameterThatThePomLeavesOpen) {
  write(".mvn/maven.config", "-Denv=qa -Dgroups=fast\n-DskipTests");
  const TestTask task =
      taskOf(withTestNg() + surefireXml("<skipTests>false</skipTests><excludedGroups>${none}</excludedGroups>"
                                        "<systemPropertyVariables><env>dev</env></systemPropertyVariables>"),
             {"-Dgroups=slow", "-DforkCount=1C"});
  EXPECT_THAT(task.groups, ElementsAre("slow"));
  EXPECT_FALSE(task.isSkipped);
  EXPECT_TRUE(task.splitsClasses);
  EXPECT_THAT(task.systemPropertyValues, testing::Contains(Pair("env", "qa")));
  EXPECT_THAT(task.unknowns, IsEmpty());
  EXPECT_TRUE(taskOf("").isSkipped);
}

TEST_F(MavenTasks, APluginThatSetsPropertiesCastsDoubtOnWhatItMentions) {
  const std::string pom = pluginXml("properties-maven-plugin", R"(<executions><execution>
      <goals><goal>read-project-properties</goal></goals><configuration><files><file>qa.properties</file></files>
      </configuration></execution></executions>)");
  write("qa.properties", "url=x");
  EXPECT_THAT(taskOf(pom).unknowns, IsEmpty());
  write("qa.properties", "groups = fast");
  EXPECT_THAT(unknownAspectsOf(taskOf(pom)), ElementsAre(Aspect::Groups));
}

TEST_F(MavenTasks, ReadsFilesOfPatternsAndAddedSources) {
  write("in.txt", "# slow ones\n**/Slow*.java\n");
  EXPECT_THAT(taskOf(surefireXml("<includesFile>in.txt</includesFile>")).includes, ElementsAre("**/Slow*.java"));
  EXPECT_THAT(
      taskOf(pluginXml("build-helper-maven-plugin", R"(<executions><execution><goals><goal>add-test-source</goal>
      </goals><configuration><sources><s>${basedir}/src/it</s></sources></configuration></execution></executions>)"))
          .sourceFolders,
      ElementsAre("src/test/java", "src/it"));
}

TEST_F(MavenTasks, ListsEachProfileThatChangesTheTestsOnce) {
  const std::string profiles = profileXml("night", "<properties><g>slow</g></properties>") +
                               profileXml("again", "<properties><g>slow</g></properties>") +
                               profileXml("sign", "<properties><key>1</key></properties>") +
                               profileXml("quick", "<properties><skipTests>true</skipTests></properties>");
  const auto tasks = tasksOf("<properties><g>fast</g></properties>" + surefireXml("<groups>${g}</groups>") +
                             xml("profiles", profiles));
  ASSERT_EQ(tasks.size(), 2);
  EXPECT_THAT(tasks[1].command, ElementsAre("mvn", "test", "-Pnight"));
  EXPECT_THAT(tasks[1].groups, ElementsAre("slow"));
}

TEST_F(MavenTasks, OneProfileMayChooseTheTestsThatAnotherTurnsOn) {
  const std::string profiles = profileXml("slow", "<properties><g>slow</g></properties>") +
                               profileXml("on", "<properties><skipTests>false</skipTests></properties>");
  const auto tasks = tasksOf("<properties><g>fast</g><skipTests>true</skipTests></properties>" +
                             surefireXml("<groups>${g}</groups>") + xml("profiles", profiles));
  ASSERT_EQ(tasks.size(), 3);
  EXPECT_THAT(tasks[2].command, ElementsAre("mvn", "test", "-Pslow,on"));
  EXPECT_THAT(tasks[2].groups, ElementsAre("slow"));
}

TEST_F(MavenTasks, ActivatesProfilesByWhatTheMachineShows) {
  const auto with = [&](const std::string& activation) {
    return taskOf(xml("profiles",
                      profileXml("p", xml("activation", activation) + "<properties><groups>on</groups></properties>")));
  };
  EXPECT_THAT(unknownAspectsOf(with("<jdk>[11,)</jdk>")), ElementsAre(Aspect::Groups));
  machine.environment["JAVA_HOME"] = "/jdk";
  disk->files["/jdk/release"] = "JAVA_VERSION=\"17.0.2\"";
  EXPECT_THAT(with("<jdk>[11,)</jdk>").groups, ElementsAre("on"));
  EXPECT_THAT(with("<jdk>1.8</jdk>").groups, IsEmpty());
  EXPECT_THAT(with("<os><family>!Windows</family></os>").groups, ElementsAre("on"));
  EXPECT_THAT(with("<file><exists>${basedir}/pom.xml</exists></file>").groups, ElementsAre("on"));
  EXPECT_THAT(with("<file><exists>absent</exists></file>").groups, IsEmpty());
  disk->files["/home/.m2/settings.xml"] = xml("settings", xml("activeProfiles", xml("activeProfile", "p")));
  EXPECT_THAT(with("").groups, ElementsAre("on"));
}

TEST_F(MavenTasks, ACircleOfParentsOrOfModulesCostsOnlyAWarning) {
  std::string modules;
  for (const char* name : {"own", "a", "b", "user", "old", "new"}) modules += xml("module", name);
  writePom("pom.xml", "g:top:1", "<packaging>pom</packaging>" + xml("modules", modules));
  writePom("own/pom.xml", "g:own:1", xml("parent", coordinateXml("g:own:1") + xml("relativePath", ".")));
  writePom("a/pom.xml", "g:a:1", needs({"g:b:1"}));
  writePom("b/pom.xml", "g:b:1", needs({"g:a:1"}));
  writePom("user/pom.xml", "g:user:1", needs({"g:a:1"}));
  writePom("old/pom.xml", "g:old:1", needs({"g:new:0.9"}));
  writePom("new/pom.xml", "g:new:1", needs({"g:old:1"}));
  const build::MavenBuilds builds(source(), {}, machine);
  const auto warningOf = [&](const std::string& folder) {
    const build::MavenModule& module = builds.moduleOf(folder + "/pom.xml");
    EXPECT_EQ(module.tasks.size(), 1);
    return module.problems.empty() ? "" : module.problems[0].message;
  };
  EXPECT_EQ(warningOf("own"), "the parent pom g:own:1 inherits from itself");
  EXPECT_EQ(warningOf("a"), "these modules depend on each other: a -> b -> a");
  EXPECT_EQ(warningOf("user"), "");
  EXPECT_EQ(warningOf("new"), "");
}

TEST_F(MavenTasks, ModulesResolveToTheirFoldersNotToInstalledCopies) {
  install("g:kit:1", needs({"g:stale:1"}));
  install("org.testng:testng:7.5.1");
  writePom("pom.xml", "g:top:1",
           "<packaging>pom</packaging>" + xml("subprojects", xml("subproject", "kit") + xml("subproject", "web")));
  writePom("kit/pom.xml", "g:kit:1", withTestNg());
  writePom("web/pom.xml", "g:web:1", needs({"g:kit:${project.version}", "g:absent:1"}));
  const build::MavenBuilds builds(source(), {}, machine);
  EXPECT_THAT(builds.moduleOf("web/pom.xml").tasks.at(0).command, ElementsAre("mvn", "test", "-pl", "web", "-am"));
  const ClassPath& path = builds.classPathOf("web/pom.xml");
  EXPECT_THAT(path.modules, ElementsAre("kit"));
  EXPECT_THAT(path.artifacts.at(0).jar, testing::EndsWith("testng-7.5.1.jar"));
  EXPECT_THAT(path.gaps, ElementsAre("the pom of g:absent:1 is not downloaded"));
  EXPECT_THAT(path.fetchCommand, ElementsAre("mvn", "test-compile"));
  EXPECT_EQ(disk->reads["/work/kit/pom.xml"], 1);
}

}  // namespace
}  // namespace afv::test
