#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"

namespace afv::test {
namespace {

using testing::UnorderedElementsAre;

std::string pomWithScope(const std::string& scope) {
  return "//- pom.xml\n<project><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>"
         "<version>7.10.2</version><scope>" +
         scope + "</scope></dependency></dependencies></project>\n";
}

std::string classWithTest(const std::string& sourceSet, const std::string& name) {
  return "//- src/" + sourceSet + "/java/" + name + ".java\npublic class " + name +
         " { @org.testng.annotations.Test public void a() {} }\n";
}

std::vector<std::string> stepsFoundIn(const std::string& files, std::vector<std::string> paths = {"."}) {
  std::vector<StepId> ids;
  const Analysis analysis = SampleProject(files).analyse({.paths = std::move(paths)});
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes) ids.push_back(node.id);
  return textsOf(ids);
}

TEST(SearchedFiles, LeaveOutMainCodeOnlyIfTheBuildKeepsTestngFromIt) {
  const std::string classes = classWithTest("test", "CartTest") + classWithTest("main", "Smoke");
  EXPECT_THAT(stepsFoundIn(pomWithScope("test") + classes), UnorderedElementsAre("CartTest::a"));
  EXPECT_THAT(stepsFoundIn(pomWithScope("compile") + classes), UnorderedElementsAre("CartTest::a", "Smoke::a"));
  EXPECT_THAT(stepsFoundIn(classes), UnorderedElementsAre("CartTest::a", "Smoke::a"));
}

TEST(SearchedFiles, TakeMainCodeThatShowsASignOfTests) {
  const std::string smoke = pomWithScope("test") + classWithTest("main", "Smoke");
  const std::string withCart = smoke + classWithTest("test", "CartTest");
  EXPECT_THAT(stepsFoundIn(smoke), UnorderedElementsAre("Smoke::a"));
  EXPECT_THAT(stepsFoundIn(withCart, {"src/main"}), UnorderedElementsAre("Smoke::a"));
  EXPECT_THAT(stepsFoundIn(withCart + classWithTest("main", "PayTest")),
              UnorderedElementsAre("CartTest::a", "PayTest::a", "Smoke::a"));
}

TEST(SearchedFiles, FollowNamesIntoMainCodeThatIsLeftOut) {
  const std::string files = pomWithScope("test") + classWithTest("test", "CartTest") + R"(
//- src/main/java/Base.java
public abstract class Base { @org.testng.annotations.Test public void b() {} }
//- src/main/java/Middle.java
public abstract class Middle extends Base {}
//- src/test/java/Plain.java
public class Plain extends Middle {}
)";
  EXPECT_THAT(stepsFoundIn(files), UnorderedElementsAre("CartTest::a", "Plain::b"));
}

}  // namespace
}  // namespace afv::test
