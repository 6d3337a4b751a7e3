#include <gtest/gtest.h>

#include "build/described_module.hpp"

namespace afv::test {
namespace {

bool keepsFrameworksToTests(const std::string& buildFile, const std::string& text) {
  const Files files = {{buildFile, text}};
  return build::Builds(sourceOf(files), {}, {}).keepsFrameworksToTests(describedModule(files, buildFile));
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
  EXPECT_FALSE(keeps("dependencies { implementation fileTree('libs') }"));
  EXPECT_FALSE(keeps("configurations.compileOnly.extendsFrom configurations.testImplementation"));
  EXPECT_FALSE(keeps("sourceSets.test.java.srcDir 'src/main/java'"));
  EXPECT_FALSE(keeps("apply from: 'https://example.org/more.gradle'"));
}

}  // namespace
}  // namespace afv::test
