// A step from a jar names its jar in every view, and none gives it a file or a line.

#include <gmock/gmock.h>

#include <memory>
#include <string>

#include "helpers/sample_project.hpp"
#include "render/data/json.hpp"
#include "render/diagram/dot.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/panel_data.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/order.hpp"

namespace afv::render {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The sample's analysis, had the class of that name come from kit.jar.
Analysis withClassInJar(const std::string& className) {
  const test::SampleProject project(R"(abstract class Base { @BeforeClass void start() {} @Test void open() {} }
    class CartTest extends Base { @Test(dependsOnMethods = "open") void pay() {} })");
  Analysis analysis = project.analyse();
  for (const auto& type : std::const_pointer_cast<Declarations>(analysis.declarations)->classes) {
    if (type->name != className) continue;
    for (TestNode& node : analysis.scopes.at(0).nodes)
      if (node.method->owner == type.get()) node.location = {};
    type->file.clear();
    type->library = "kit.jar";
  }
  return analysis;
}

TEST(LibraryStep, NamesItsJarInEveryView) {
  const Analysis analysis = withClassInJar("Base");
  const View view{analysis};
  EXPECT_THAT(flowsText(view, {}), HasSubstr("Base  kit.jar\n"));
  EXPECT_THAT(orderText(view, analysis, {}, OrderListing::Lifecycle),
              testing::AllOf(HasSubstr("@BeforeClass · kit.jar\n"), HasSubstr("open   kit.jar\n")));
  EXPECT_THAT(svg(view), testing::AllOf(HasSubstr(">kit.jar · Base<"), Not(HasSubstr("Base:"))));
  EXPECT_THAT(dot(view), testing::AllOf(HasSubstr("start (kit.jar)"), HasSubstr("from Base\\nkit.jar")));
  EXPECT_THAT(mermaid(view), HasSubstr("from Base<br>kit#46;jar"));
  EXPECT_THAT(panelData(view), HasSubstr(R"("library":"kit.jar")"));
  EXPECT_THAT(json(view, JsonContent::Flows), HasSubstr(R"("declaringClass":"Base","library":"kit.jar","layer")"));
}

TEST(LibraryStep, AFlowFromAJarHasTheJarInPlaceOfItsFile) {
  const Analysis analysis = withClassInJar("CartTest");
  EXPECT_THAT(flowsText({analysis}, {}), testing::StartsWith("CartTest  2 steps\nkit.jar\n"));
}

}  // namespace
}  // namespace afv::render
