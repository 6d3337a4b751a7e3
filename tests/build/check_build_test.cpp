#include <gmock/gmock.h>

#include "launch/planned_run.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Analysis analysedOnSurefire(const std::string& version, const std::string& configuration, const std::string& classes) {
  return SampleProject(pomFile("<version>" + version + "</version>\r\n" + configuration) + testFile(classes)).analyse();
}

TEST(CheckBuild, WarnsOfSuiteFilesFromSurefire36) {
  const auto on = [](const std::string& version) {
    return analysedOnSurefire(version, "<configuration><suiteXmlFiles><f>${suite}</f></suiteXmlFiles></configuration>",
                              "class ATest { @Test void a() {} }");
  };
  EXPECT_THAT(faultsOf(on("3.5.6")), ElementsAre());
  EXPECT_THAT(faultsOf(on("3.7.0")), ElementsAre("pom.xml:2:17 warning unsupported-suite-files"));
  EXPECT_THAT(on("3.6.0").diagnostics.at(0).message, HasSubstr("ignores"));
  EXPECT_THAT(on("3.6.1").diagnostics.at(0).message, HasSubstr("refuses"));
}

TEST(CheckBuild, WarnsOfDependenciesAcrossClassesOnlyWhereTheyFail) {
  const std::string classes =
      R"(class ATest { @Test(groups = "g") void a() {} @Test(dependsOnGroups = "g") void own() {} }
class BTest { @Test(dependsOnGroups = "g") void group() {}
@Test(dependsOnMethods = "p.ATest.a") void method() {}
@Test(dependsOnGroups = "g", ignoreMissingDependencies = true) void excused() {} })";
  EXPECT_THAT(faultsOf(analysedOnSurefire("3.6.0", "", classes)),
              ElementsAre("src/test/java/p/Tests.java:3:39 warning unsupported-cross-class-dependency",
                          "src/test/java/p/Tests.java:4:26 warning unsupported-cross-class-dependency"));
  EXPECT_THAT(faultsOf(analysedOnSurefire("3.6.1", "", classes)), ElementsAre());
  EXPECT_THAT(faultsOf(analysedOnSurefire("3.5.6", "", classes)), ElementsAre());
}

TEST(CheckBuild, GoesByTheValueOfIgnoreMissingDependencies) {
  const auto faultsWith = [](const std::string& dependent) {
    return faultsOf(analysedOnSurefire("3.6.0", "", R"(class ATest { @Test(groups = "g") void a() {} })" + dependent));
  };
  const auto warning = ElementsAre(HasSubstr("unsupported-cross-class-dependency"));
  EXPECT_THAT(
      faultsWith(R"(class BTest { @Test(dependsOnGroups = "g", ignoreMissingDependencies = false) void b() {} })"),
      warning);
  // A method's own @Test does not take the switch from its class.
  EXPECT_THAT(
      faultsWith(R"(@Test(ignoreMissingDependencies = true) class BTest { @Test(dependsOnGroups = "g") void b() {} })"),
      warning);
  EXPECT_THAT(
      faultsWith(
          R"(@Test(dependsOnGroups = "g", ignoreMissingDependencies = true) class BTest { public void b() {} })"),
      ElementsAre());
}

}  // namespace
}  // namespace afv::test
