#include <fmt/core.h>
#include <gmock/gmock.h>

#include "build/gradle_project.hpp"
#include "build/repository_machine.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct GradleClassPath : testing::Test, MadeUpMachine {
  /// Returns the path of the library's files, without their extensions.
  std::string download(const std::string& coordinate, const std::string& content = {}) {
    const std::vector<std::string_view> parts = split(coordinate, ':');
    const std::string folder = fmt::format("{}/caches/modules-2/files-2.1/{}", userHome, join(parts, "/"));
    const std::string file = fmt::format("{}-{}", parts[1], parts[2]);
    disk->files[folder + "/1a/" + file + ".pom"] = xml("project", coordinateXml(coordinate) + content);
    disk->files[folder + "/2b/" + file + ".jar"] = "";
    return folder + "/2b/" + file;
  }

  /// Gives each library as `name:version`.
  std::vector<std::string> resolve(const std::string& script, const std::vector<std::string>& arguments = {}) {
    disk->files["/work/build.gradle"] = "plugins { id 'java' }\n" + script;
    const build::GradleBuilds builds(source(), arguments, machine);
    path = builds.classPathOf(".");
    task = builds.moduleOf(".").tasks.at(0);
    std::vector<std::string> libraries;
    libraries.reserve(path.artifacts.size());
    for (const Artifact& artifact : path.artifacts) libraries.push_back(artifact.name + ':' + artifact.version);
    return libraries;
  }

  static std::string manages(const std::string& coordinate) { return xml("dependencyManagement", needs({coordinate})); }

  std::string userHome = "/home/.gradle";
  ClassPath path;
  TestTask task;
};

TEST_F(GradleClassPath, TheHighestVersionWins) {
  download("k:kit:1", needs({"org.testng:testng:7.5", "k:old:1"}));
  const std::string testng = download("org.testng:testng:7.5");
  download("k:main:1");
  EXPECT_THAT(resolve(R"(dependencies {
      implementation 'k:main:1'
      compileOnly 'k:absent:1'
      testImplementation 'org.testng:testng:6.11'
      testImplementation('k:kit:1') { exclude module: 'old' }
    }
    test.useTestNG())"),
              ElementsAre("testng:7.5", "kit:1", "main:1"));
  EXPECT_EQ(path.artifacts.at(0).jar, testng + ".jar");
  EXPECT_THAT(path.gaps, IsEmpty());
  EXPECT_EQ(task.testngVersion, "7.5");
}

TEST_F(GradleClassPath, PlatformsAndRulesSetVersions) {
  download("k:bom:1", manages("k:a:2"));
  download("org.springframework.boot:spring-boot-dependencies:3", manages("k:a:2"));
  download("k:kit:1", needs({"k:a:3"}));
  for (const auto& [script, version] : std::vector<std::pair<std::string, std::string>>{
           {"dependencies { implementation platform('k:bom:1') }", "3"},
           {"dependencies { implementation enforcedPlatform('k:bom:1') }", "2"},
           {"dependencyManagement { imports { mavenBom 'k:bom:1' } }", "2"},
           {"plugins { id 'org.springframework.boot' version '3'; id 'io.spring.dependency-management' }", "2"},
           {"dependencies { constraints { implementation 'k:a:4' } }", "4"},
           {"configurations.all { resolutionStrategy.force 'k:a:1' }", "1"},
           {"dependencies { implementation('k:a') { version { strictly '1' } } }", "1"}})
    EXPECT_THAT(resolve(script + "\ndependencies { testImplementation 'k:kit:1' }"),
                ElementsAre("kit:1", "a:" + version))
        << script;
  EXPECT_THAT(resolve("dependencies { api platform('k:bom:1'); api 'k:a' }"), ElementsAre("a:2"));
  EXPECT_THAT(resolve("dependencies { api 'k:kit:1' }\nconfigurations { all*.exclude group: 'k', module: 'a' }"),
              ElementsAre("kit:1"));
}

TEST_F(GradleClassPath, PrefersModuleMetadataToThePom) {
  download("k:bom:1", manages("k:a:2"));
  disk->files[download("k:kit:1", needs({"k:other:1"})) + ".module"] = R"({"variants": [
    {"attributes": {"org.gradle.usage": "java-api"}},
    {"attributes": {"org.gradle.usage": "java-runtime"}, "files": [{}], "dependencies": [
      {"group": "k", "module": "bom", "version": {"requires": "1"}, "attributes": {"org.gradle.category": "platform"}},
      {"group": "k", "module": "a", "version": {"requires": "1"}}]}]})";
  EXPECT_THAT(resolve("dependencies { api 'k:kit:1' }"), ElementsAre("kit:1", "a:2"));
}

TEST_F(GradleClassPath, ProjectsAndFilesCount) {
  download("k:a:1");
  disk->files["/work/settings.gradle"] = "include 'web-kit'";
  disk->files["/work/web-kit/build.gradle"] = "dependencies { implementation 'k:a:1'; testImplementation 'k:b:1' }";
  disk->files["/work/libs/local.jar"] = disk->files["/work/libs/notes.txt"] = "";
  for (const std::string project : {"project(':web-kit')", "projects.webKit"}) {
    EXPECT_THAT(resolve("dependencies { api " + project + "; api fileTree(dir: 'libs', include: ['*.jar']) }"),
                ElementsAre("local:", "a:1"));
    EXPECT_THAT(path.modules, ElementsAre("web-kit"));
  }
}

TEST_F(GradleClassPath, LooksWhereTheSettingsSay) {
  userHome = "/other";
  download("k:a:1");
  install("k:b:1");
  const std::string script = "dependencies { api 'k:a:1', 'k:b:1' }\n";
  resolve(script, {"-g", "/other"});
  EXPECT_THAT(path.gaps, ElementsAre("the pom of k:b:1 is not downloaded"));
  EXPECT_THAT(path.fetchCommand, ElementsAre("gradle", "test", "--dry-run", "--configuration-cache",
                                             "--configuration-cache-problems=warn"));
  machine.environment["GRADLE_USER_HOME"] = "/other";
  resolve(script + "repositories { mavenLocal() }");
  EXPECT_THAT(path.gaps, IsEmpty());
  resolve("dependencies {\napi computed()\n}");
  EXPECT_THAT(path.gaps, ElementsAre("the dependency at build.gradle:3 is computed"));
}

TEST_F(GradleClassPath, TheEnginesDecideWhatThePlatformRuns) {
  download("org.testng:testng:7.5");
  download("org.junit.support:testng-engine:1", needs({"org.testng:testng:7.5"}));
  resolve("dependencies { testRuntimeOnly 'org.junit.support:testng-engine:1' }\ntest.useJUnitPlatform()");
  EXPECT_EQ(task.testngRunner, TestNgRunner::Platform);
  EXPECT_EQ(task.testngVersion, "7.5");
  EXPECT_FALSE(task.runsJupiter);
  resolve("dependencies { api 'org.testng:testng:7.5' }\ntest.useJUnitPlatform()");
  EXPECT_EQ(task.whyNoTestNg, "the task runs the JUnit Platform without the TestNG engine");
}

}  // namespace
}  // namespace afv::test
