#include "render/step_notes.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "features/flows.hpp"
#include "features/marked_project.hpp"
#include "graph/flow.hpp"
#include "render/terminal/flows.hpp"

namespace afv::render {
namespace {

using test::javaFile;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string shownText(const std::string& files, std::vector<std::string> paths,
                      std::vector<std::string> selectors = {}) {
  test::MarkedProject sample(files);
  const features::Flows flows = features::getFlows(sample.project, {std::move(paths)}, std::move(selectors));
  return flowsText({flows.shown()}, {.columns = 120}, FlowsShown::All);
}

/// `Last.go` needs the end of a chain in `Chain`.
std::string chainAndDependent(int length) {
  std::string chain = "@Test public void s0() {}";
  for (int step = 1; step < length; ++step)
    chain += fmt::format("@Test(dependsOnMethods = \"s{}\") public void s{}() {{}}", step - 1, step);
  return javaFile("Chain.java", "public class Chain {" + chain + "}") +
         javaFile("Last.java", fmt::format("public class Last {{ @Test(dependsOnMethods = \"Chain.s{}\") "
                                           "public void go() {{}} }}",
                                           length - 1));
}

TEST(StepNotes, ContextSaysHowMuchMoreItNeeds) {
  EXPECT_THAT(shownText(chainAndDependent(5), {"Last.java"}), Not(HasSubstr("more in")));
  EXPECT_THAT(shownText(chainAndDependent(7), {"Last.java"}), ContainsRegex("Chain::s2 +needs 2 more in Chain\n"));
  EXPECT_THAT(shownText(chainAndDependent(300), {"Last.java"}), HasSubstr("needs 99+ more in Chain\n"));
}

TEST(StepNotes, ASelectionSaysWhatItCutOff) {
  EXPECT_THAT(shownText(chainAndDependent(7), {"."}, {"go"}), ContainsRegex("Chain::s6 +needs 6 more in Chain\n"));
  EXPECT_THAT(shownText(chainAndDependent(7), {"."}, {"s4"}), ContainsRegex(" s3 +needs 3 more in Chain\n"));
}

TEST(StepNotes, OverloadsAreCountedButOverridesAreNot) {
  const std::string files =
      javaFile("Base.java", "public abstract class Base { @Test public void same() {} @Test public void pay() {} }") +
      javaFile("Sub.java", R"(public class Sub extends Base { @Test public void same() {}
        @Test public void pay(org.testng.ITestContext context) {} })") +
      R"(//- Jupiter.java
        import org.junit.jupiter.api.*;
        class Jupiter { @Test void ship() {} @Test void ship(TestInfo info) {} })";
  const std::string text = shownText(files, {"."});
  EXPECT_THAT(text, ContainsRegex("pay +2 overloads"));
  EXPECT_THAT(text, ContainsRegex("ship +2 overloads"));
  EXPECT_THAT(text, ContainsRegex("same\n"));
}

TEST(StepNotes, AStepThatNeedsItselfIsACycleAndNotUnconnected) {
  const std::string text = shownText(javaFile("Loop.java", R"(public class Loop {
    @Test(dependsOnMethods = "again") public void again() {} })"),
                                     {"."});
  EXPECT_THAT(text, HasSubstr("↺ needs again"));
  EXPECT_THAT(text, HasSubstr("again needs again"));
}

TEST(StepNotes, AConcreteBaseStandsForItsSubclassesOnlyIfItHasNoTests) {
  const std::string files =
      "//- a/pom.xml\n<project/>\n//- b/pom.xml\n<project/>\n"
      "//- a/Base.java\npublic class Base { protected int port; }\n" +
      javaFile("b/Cart.java", "public class Cart extends Base { @Test public void add() {} }") +
      javaFile("b/Gift.java", "public class Gift extends Cart {}") +
      javaFile("b/Wrap.java", "public class Wrap extends Gift {}") +
      javaFile("b/Help.java", "public class Help { @Test public void read() {} }");
  EXPECT_THAT(shownText(files, {"a/Base.java"}),
              AllOf(HasSubstr("Cart  1 step"), HasSubstr("Wrap"), Not(HasSubstr("Help"))));
  EXPECT_THAT(shownText(files, {"b/Gift.java"}), AllOf(HasSubstr("Gift  1 step"), Not(HasSubstr("Wrap"))));
}

}  // namespace
}  // namespace afv::render
