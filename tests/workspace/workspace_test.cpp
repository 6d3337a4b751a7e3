#include "workspace/workspace.hpp"

#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "workspace/ignore_rules.hpp"
#include "workspace/walk.hpp"

namespace afv::workspace {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::vector<std::string> javaFilesOf(const test::SampleProject& project, const std::vector<std::string>& named = {}) {
  return Workspace(project.root()).list(named).javaFiles;
}

std::vector<std::string> testsOf(Workspace& workspace) {
  std::vector<std::string> ids;
  for (const Scope& scope : analysis::analyse(workspace, {}).scopes)
    for (const TestNode& node : scope.nodes) ids.push_back(node.id.text());
  return ids;
}

TEST(IgnoreRules, FollowGit) {
  const auto top = std::make_shared<IgnoreRules>("# x\r\n*.gen.java \r\n/out\r\ntmp/\r\ndocs/**/old\r\n", ".", nullptr);
  const IgnoreRules inner("!Keep.gen.java\n/here", "a", top);
  EXPECT_TRUE(inner.ignores("a/b/X.gen.java", false));
  EXPECT_FALSE(inner.ignores("a/b/Keep.gen.java", false));
  EXPECT_TRUE(top->ignores("out", true));
  EXPECT_FALSE(inner.ignores("a/out", true));
  EXPECT_TRUE(inner.ignores("a/tmp", true));
  EXPECT_FALSE(inner.ignores("a/tmp", false));
  EXPECT_TRUE(inner.ignores("a/here", true));
  EXPECT_FALSE(inner.ignores("a/b/here", true));
  EXPECT_TRUE(top->ignores("docs/1/2/old", true));
}

TEST(Workspace, SkipsBuildOutputButNotPackagesOrModulesOfTheSameName) {
  const test::SampleProject project(R"(
//- pom.xml
//- target/generated-sources/No.java
//- node_modules/x/No.java
//- .idea/No.java
//- src/main/resources/archetype-resources/No.java
//- src/test/java/shop/resources/A.java
//- build/pom.xml
//- build/src/B.java
//- app/.gitignore
build/
target
scratch
//- app/scratch/No.java
//- app/build/No.java
//- app/src/test/java/build/C.java
//- app/src/test/java/shop/target/D.java
)");
  EXPECT_THAT(javaFilesOf(project),
              UnorderedElementsAre("src/test/java/shop/resources/A.java", "build/src/B.java",
                                   "app/src/test/java/build/C.java", "app/src/test/java/shop/target/D.java"));
}

TEST(Workspace, ReadsAnIgnoredPathThatIsNamed) {
  const test::SampleProject project(
      "//- .gitignore\nscratch\n//- scratch/pom.xml\n//- scratch/a/A.java\n//- scratch/b/B.java\n");
  for (const char* path : {"scratch", "scratch/a", "scratch/a/A.java"})
    EXPECT_THAT(javaFilesOf(project, {path}), ElementsAre("scratch/a/A.java", "scratch/b/B.java")) << path;
  Workspace workspace(project.root());
  workspace.list(std::vector<std::string>{"scratch/b/B.java"});
  EXPECT_EQ(workspace.moduleOf("scratch/b/B.java").path, "scratch");
}

TEST(Workspace, ReadsTheNeighboursOfAnIgnoredFile) {
  const test::SampleProject project("//- .gitignore\ngen\n//- gen/a/A.java\n//- gen/a/Base.java\n//- gen/b/No.java\n");
  EXPECT_THAT(javaFilesOf(project, {"gen/a/A.java"}), ElementsAre("gen/a/A.java", "gen/a/Base.java"));
}

TEST(Workspace, SkipsTheOutputOfAProjectWithoutABuildFileBelowTests) {
  const test::SampleProject project(R"(
//- settings.gradle
//- tests/api/src/test/java/A.java
//- tests/api/build/generated/No.java
//- tests/test-output/No.java
)");
  EXPECT_THAT(javaFilesOf(project), ElementsAre("tests/api/src/test/java/A.java"));
}

TEST(Workspace, FindsTheRoot) {
  const test::SampleProject project(R"(
//- repo/.git/HEAD
//- repo/a/pom.xml
//- build/settings.gradle
//- build/a/build.gradle
//- loose/src/p/q/A.java
package p.q;
//- loose/misplaced/B.java
package p;
)");
  const auto rootOf = [&](const char* path) {
    return findRoot({project.root() / path}).lexically_relative(project.root());
  };
  EXPECT_EQ(rootOf("repo/a/"), "repo");
  EXPECT_EQ(rootOf("build/a"), "build");
  EXPECT_EQ(rootOf("loose/src/p/q/A.java"), "loose/src");
  EXPECT_EQ(rootOf("loose/misplaced/B.java"), "loose/misplaced");
  EXPECT_EQ(rootOf("loose/src/p"), "loose/src/p");
  EXPECT_EQ(findRoot({project.root() / "loose/src/p", project.root() / "loose/misplaced"}), project.root() / "loose");
}

TEST(Workspace, FollowsBuffersAndChangesOnDisk) {
  const test::SampleProject project("class A extends Base {}\n//- Base.java\nabstract class Base {}");
  const auto base = [](const std::string& name) {
    return "abstract class Base { @org.testng.annotations.Test void " + name + "() {} }";
  };
  Workspace workspace(project.root());
  EXPECT_THAT(testsOf(workspace), ElementsAre());

  workspace.setBuffer("Base.java", base("typed"));
  workspace.setBuffer("New.java", "class New extends Base {}");
  EXPECT_THAT(testsOf(workspace), ElementsAre("A::typed", "New::typed"));

  project.write("Base.java", base("saved"));
  project.write("more/Made.java", "class Made extends Base {}");
  std::filesystem::remove(project.root() / "Sample.java");
  workspace.dropBuffer("Base.java");
  workspace.dropBuffer("New.java");
  workspace.noteChange("more");
  workspace.noteChange("Sample.java");
  EXPECT_THAT(testsOf(workspace), ElementsAre("Made::saved"));
}

TEST(Workspace, ReadsANetworkPathOnlyIfTheUserNamedItsHost) {
  const test::SampleProject project;
  project.write("suite.xml", "<suite/>");
  // With a second slash before it, a local path looks like a share, and still opens here.
  const std::vector<std::string> shared = {"/" + (project.root() / "suite.xml").generic_string()};
  Workspace workspace(project.root());
  EXPECT_EQ(workspace.read(shared[0]).problem, "it is on another computer");
  workspace.list(shared);
  EXPECT_EQ(workspace.read(shared[0]).text, "<suite/>");
}

}  // namespace
}  // namespace afv::workspace
