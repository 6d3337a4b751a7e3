#include "lang/psi/wanted.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "helpers/sample_project.hpp"
#include "support/paths.hpp"

namespace afv::psi {
namespace {

TEST(HostWanted, AFileNeedsItsWholeModuleAndNoOther) {
  const test::SampleProject project(R"(//- a/pom.xml
<project/>
//- a/One.java
class One {}
//- a/Two.java
class Two {}
//- b/pom.xml
<project/>
//- b/Three.java
class Three {}
)");
  workspace::Workspace workspace(project.root());
  const nlohmann::json wanted = nlohmann::json::parse(
      wantedDeclarations(toUtf8(workspace.root()), analysis::wantedSources(workspace, {.paths = {"a/One.java"}})));
  EXPECT_EQ(wanted["files"], nlohmann::json::array({"a/One.java", "a/Two.java"}));
  EXPECT_EQ(wanted["root"], toUtf8(project.root()));
  EXPECT_EQ(wanted["version"], 1);
}

}  // namespace
}  // namespace afv::psi
