// The workspace reaches files only through a file tree, and tells their kinds from one table.

#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/memory_tree.hpp"
#include "workspace/workspace.hpp"

namespace afv::workspace {
namespace {

TEST(FileTree, AProjectIsAnalysedFromMemoryAlone) {
  const auto tree = std::make_shared<MemoryTree>();
  tree->texts = {
      {".gitignore", "scratch/"},
      {"app/pom.xml", "<project/>"},
      {"app/testng.xml", R"(<suite name="s"><test name="t"><classes><class name="p.Gone"/></classes></test></suite>)"},
      {"app/src/p/Base.java", "package p; abstract class Base { @org.testng.annotations.Test void a() {} }"},
      {"app/src/p/T.java", "package p; class T extends Base {}"},
      {"app/target/p/Built.java", "package p; class Built extends Base {}"},
      {"scratch/p/Ignored.java", "package p; class Ignored extends Base {}"},
  };
  Workspace workspace("/nowhere", tree);
  const Analysis saved = analysis::analyse(workspace, {.subject = analysis::Subject::DeclaredRuns});
  ASSERT_EQ(saved.scopes.size(), 1U);
  ASSERT_EQ(saved.scopes[0].nodes.size(), 1U);
  EXPECT_EQ(saved.scopes[0].nodes[0].id.text(), "p.T::a");
  EXPECT_EQ(workspace.moduleOf("app/src/p/T.java").tool, BuildTool::Maven);
  EXPECT_THAT(test::faultsOf(saved), testing::Contains(testing::StartsWith("app/testng.xml:1:")));

  workspace.setBuffer("app/src/p/T.java", "package p; class Typed extends Base {}");
  EXPECT_TRUE(test::nodeOf(analysis::analyse(workspace, {}), "p.Typed::a").runs());
  EXPECT_TRUE(test::nodeOf(analysis::analyse(workspace, {.paths = {"scratch"}}), "p.Ignored::a").runs());
}

TEST(FileTree, InMemoryListsEachEntryOnce) {
  MemoryTree tree;
  tree.texts = {{"a/b/1", ""}, {"a/b/2", ""}, {"a/b.txt", ""}, {"ab", ""}};
  std::vector<std::string> entries;
  const auto note = [&](std::string_view name, EntryKind kind) {
    entries.push_back(std::string(name) + (kind == EntryKind::Folder ? "/" : ""));
  };
  EXPECT_EQ(tree.list("a", note), "");
  EXPECT_THAT(entries, testing::UnorderedElementsAre("b/", "b.txt"));
  EXPECT_EQ(tree.list("b", note), "no such file or directory");
  EXPECT_EQ(tree.kindOf("a/c"), std::nullopt);
}

TEST(FileKinds, GoByNameAndFolder) {
  EXPECT_EQ(kindOfFile("a", "pom.xml"), FileKind::Build);
  EXPECT_EQ(kindOfFile("a", "SUITE.XML"), FileKind::Xml);
  EXPECT_EQ(kindOfFile("a", "Test.groovy"), FileKind::OtherSource);
  EXPECT_EQ(kindOfFile("a/META-INF/services", listenerServiceName), FileKind::Service);
  EXPECT_EQ(kindOfFile("a", listenerServiceName), FileKind::Other);
}

TEST(FileKinds, ASuiteIsKnownByItsRootElement) {
  MemoryTree tree;
  // The first read of a file ends just after the `<suite` of this `<suites>`.
  const std::string cutShort = std::string(2048 - 6, ' ') + "<suites><suite/></suites>";
  tree.texts = {{"late.xml", "<!--" + std::string(9000, 'x') + "--><suite name='s'>"},
                {"other.xml", cutShort},
                {"testng-failed.xml", "<suite/>"}};
  EXPECT_TRUE(isSuiteFile(tree, "late.xml"));
  EXPECT_FALSE(isSuiteFile(tree, "other.xml"));
  EXPECT_FALSE(isSuiteFile(tree, "testng-failed.xml"));
  EXPECT_EQ(findSuiteElement("\n<suite name='s'>"), 2U);
  EXPECT_EQ(findSuiteElement(cutShort), std::nullopt);
}

}  // namespace
}  // namespace afv::workspace
