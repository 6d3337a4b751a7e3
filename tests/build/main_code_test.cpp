#include <gtest/gtest.h>

#include "build/described_module.hpp"

namespace afv::test {
namespace {

bool keepsFrameworksToTests(const Files& files, const std::string& buildFile, bool hasTests) {
  return build::Builds(sourceOf(files), {}, {}).keepsFrameworksToTests(describedModule(files, buildFile), hasTests);
}

bool keepsFrameworksToTests(const std::string& buildFile, const std::string& text) {
  return keepsFrameworksToTests({{buildFile, text}}, buildFile, true);
}

TEST(MainCode, SeesNoFrameworkThatMavenKeepsToTests) {
  const auto keeps = [](const std::string& content) {
    return keepsFrameworksToTests("pom.xml", "<project>" + content + "</project>");
  };
  const auto listOf = [](const std::string& entries) { return "<dependencies>" + entries + "</dependencies>"; };
  const auto library = [](const std::string& name, const std::string& scope) {
    return "<dependency><groupId>org." + name + "</groupId><artifactId>" + name + "</artifactId><scope>" + scope +
           "</scope></dependency>";
  };
  const auto profileOf = [](const std::string& content) {
    return "<profiles><profile><id>p</id>" + content + "</profile></profiles>";
  };
  const auto managed = [&](const std::string& scope) {
    return "<dependencyManagement>" + listOf(library("testng", scope)) + "</dependencyManagement>";
  };
  const std::string forTests = library("testng", "test");
  EXPECT_TRUE(keeps(listOf(forTests + library("guava", "compile"))));
  EXPECT_TRUE(keeps(listOf(library("testng", "")) + managed("test")));
  EXPECT_TRUE(keeps(listOf(library("shop-test-kit", "test"))));
  EXPECT_FALSE(keeps(listOf(library("guava", "compile"))));
  EXPECT_FALSE(keeps(listOf(library("testng", ""))));
  EXPECT_FALSE(keeps(listOf(forTests + library("junit", "provided"))));
  EXPECT_FALSE(keeps(listOf(forTests + library("shop-test-kit", "compile"))));
  EXPECT_FALSE(keeps(listOf(forTests) + profileOf(listOf(library("testng", "compile")))));
  EXPECT_FALSE(keeps(listOf(library("testng", "")) + managed("test") + profileOf(managed("compile"))));
  EXPECT_FALSE(keeps(listOf(forTests) + "<build><testSourceDirectory>src/main/java</testSourceDirectory></build>"));
  EXPECT_FALSE(keeps(listOf(forTests) + "<build><testSourceDirectory>src</testSourceDirectory></build>"));
}

TEST(MainCode, SeesNoFrameworkThatGradleKeepsToTests) {
  const auto keeps = [](const std::string& more) {
    return keepsFrameworksToTests(
        "build.gradle", "plugins { id 'java' }\ndependencies { testImplementation 'org.testng:testng:7.0' }\n" + more);
  };
  EXPECT_TRUE(keeps("dependencies { implementation 'com.google.guava:guava:30.0' }"));
  EXPECT_FALSE(keepsFrameworksToTests("build.gradle", "plugins { id 'java' }"));
  EXPECT_FALSE(keeps("dependencies { compileOnly 'junit:junit:4.13' }"));
  EXPECT_FALSE(keeps("dependencies { api project(':shop-test-kit') }"));
  EXPECT_FALSE(keeps("dependencies { implementation computed() }"));
  EXPECT_TRUE(keeps("dependencies { implementation \"com.google.guava:guava:${computed()}\" }"));
  EXPECT_FALSE(keeps("dependencies { implementation \"com.google.guava:guava${computed()}\" }"));
  EXPECT_FALSE(keeps("dependencies { implementation \"junit:junit:${computed()}\" }"));
  EXPECT_FALSE(keeps("dependencies { implementation fileTree('libs') }"));
  EXPECT_FALSE(keeps("configurations.compileOnly.extendsFrom configurations.testImplementation"));
  EXPECT_FALSE(keeps("sourceSets.test.java.srcDir 'src/main/java'"));
  EXPECT_FALSE(keeps("apply from: 'https://example.org/more.gradle'"));
}

TEST(MainCode, OfAMavenModuleWithoutTestsSeesWhatOtherModulesPassOn) {
  const auto keeps = [](const std::string& scope) {
    const auto pomOf = [](const std::string& name, const std::string& dependency) {
      return "<project><groupId>shop</groupId><artifactId>" + name +
             "</artifactId><version>1</version><dependencies><dependency>" + dependency +
             "</dependency></dependencies></project>";
    };
    const Files files = {
        {"pom.xml", "<project><modules><module>api</module><module>kit</module></modules></project>"},
        {"api/pom.xml", pomOf("api", "<groupId>shop</groupId><artifactId>kit</artifactId><version>1</version>")},
        {"kit/pom.xml",
         pomOf("kit", "<groupId>org.testng</groupId><artifactId>testng</artifactId><scope>" + scope + "</scope>")}};
    return keepsFrameworksToTests(files, "api/pom.xml", false);
  };
  EXPECT_TRUE(keeps("test"));
  EXPECT_FALSE(keeps("compile"));
}

TEST(MainCode, OfAMavenModuleMayGetAFrameworkFromAParentThatIsNotDownloaded) {
  const auto keeps = [](const std::string& parent) {
    const Files files = {{"pom.xml", "<project>" + parent + "<artifactId>api</artifactId></project>"}};
    return keepsFrameworksToTests(files, "pom.xml", false);
  };
  EXPECT_TRUE(keeps(""));
  EXPECT_FALSE(keeps("<parent><groupId>shop</groupId><artifactId>base</artifactId><version>1</version></parent>"));
}

TEST(MainCode, OfAGradleProjectSeesWhatOthersGiveItUnlessItDeclaresAFramework) {
  const auto keeps = [](const std::string& ofRoot, const std::string& ofKit, const std::string& ofApi) {
    const std::string start = "plugins { id 'java' }\n";
    const Files files = {{"settings.gradle", "include 'api', 'kit'"},
                         {"build.gradle", ofRoot},
                         {"kit/build.gradle", start + "dependencies { " + ofKit + " 'org.testng:testng:7.0' }"},
                         {"api/build.gradle", start + "dependencies { implementation project(':kit') }\n" + ofApi}};
    return keepsFrameworksToTests(files, "api/build.gradle", false);
  };
  EXPECT_TRUE(keeps("", "testImplementation", ""));
  EXPECT_FALSE(keeps("", "api", ""));
  const std::string unseen = "apply plugin: OwnPlugin";
  EXPECT_FALSE(keeps(unseen, "testImplementation", ""));
  EXPECT_TRUE(keeps(unseen, "testImplementation", "dependencies { testImplementation 'org.testng:testng:7.0' }"));
}

}  // namespace
}  // namespace afv::test
