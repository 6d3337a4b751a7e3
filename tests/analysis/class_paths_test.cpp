// What a module takes from its jars and from its compiled sources, and when it looks there.

#include <gmock/gmock.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <numeric>
#include <string>

#include "analysis/open_names.hpp"
#include "build/repository_machine.hpp"
#include "helpers/sample_project.hpp"
#include "lang/classfile/class_bytes.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

using test::ClassBytes;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A Maven project that depends on `kit:kit:1`, with a home folder of its own.
class ProjectWithKit : public testing::Test {
 protected:
  static constexpr std::string_view kitJar = ".m2/repository/kit/kit/1/kit-1.jar";

  ProjectWithKit() {
    project.write("pom.xml", test::xml("project", test::coordinateXml("shop:shop:1") + test::needs({"kit:kit:1"})));
    home.write(".m2/repository/kit/kit/1/kit-1.pom", test::xml("project", test::coordinateXml("kit:kit:1")));
  }

  void installKit(std::string_view testName = "signIn") const {
    ClassBytes base("kit/Base");
    base.methods = {base.testngTest(testName, {base.named("groups", 's' + base.text("login"))})};
    base.fields = {base.stringConstant("LOGIN", "login")};
    home.write(kitJar, test::zipBytes({{"kit/Base.class", base.bytes()},
                                       {"kit/Page.class", ClassBytes("kit/Page").bytes()},
                                       {"kit/Broken.class", "text"}}));
  }

  void writeTest(const std::string& name, const std::string& text) const {
    project.write("src/test/java/p/" + name + ".java", "package p; " + text);
  }

  void compileKotlin(const std::string& name, const std::string& source) const {
    ClassBytes type("p/" + name);
    type.methods = {type.testngTest("pays by card", {}, 6)};
    type.attributes = {type.attribute("SourceFile", type.text(source))};
    project.write("target/test-classes/p/" + name + ".class", type.bytes());
  }

  Analysis analyseNow(std::vector<std::string> paths = {"."}) {
    const std::string root = toUtf8(project.root());
    const build::Machine machine{.root = root, .home = toUtf8(home.root()), .disk = build::Machine::current(root).disk};
    return analyse(workspace, {.paths = std::move(paths), .machine = machine});
  }

  static std::vector<std::string> messagesOf(const Analysis& analysis, std::string_view code) {
    std::vector<std::string> messages;
    for (const Diagnostic& diagnostic : analysis.diagnostics)
      if (diagnostic.code == code) messages.push_back(diagnostic.message);
    return messages;
  }

  static bool hasWholeClassPath(const Analysis& analysis) {
    const auto found = analysis.declarations->modules.find(".");
    return found != analysis.declarations->modules.end() && found->second.hasWholeClassPath;
  }

  test::SampleProject project;
  test::SampleProject home;
  workspace::Workspace workspace{project.root()};
};

constexpr const char* cartOnKit = R"(import org.testng.annotations.*; import kit.*;
  public class CartTest extends Base { @Test(dependsOnGroups = Base.LOGIN) public void add() {} })";

constexpr const char* kotlinCart = R"(package p

class CartTest {
  @Test
  fun `pays by card`() {
    pay()
  }
})";

TEST_F(ProjectWithKit, BasesAndConstantsComeFromJars) {
  installKit();
  writeTest("CartTest", cartOnKit);
  const Analysis analysis = analyseNow();
  const ClassDecl& base = *test::nodeOf(analysis, "p.CartTest::signIn").method->owner;
  EXPECT_EQ(base.library, "kit-1.jar");
  EXPECT_EQ(base.file, "");
  EXPECT_EQ(analysis.scopes.at(0).groupDependencies.at(0).members.size(), 1);
  EXPECT_THAT(messagesOf(analysis, "unknown-constant"), IsEmpty());
  EXPECT_TRUE(hasWholeClassPath(analysis));
}

TEST_F(ProjectWithKit, OfTwoClassesWithOneNameTheBuildChoosesOne) {
  const auto addModule = [&](const std::string& name, const std::string& more) {
    project.write(name + "/pom.xml", test::xml("project", test::coordinateXml("shop:" + name + ":1") + more));
  };
  project.write("pom.xml", test::xml("project", test::coordinateXml("shop:shop:1") + R"(<packaging>pom</packaging>
    <modules><module>api</module><module>core</module><module>tools</module><module>web</module></modules>)"));
  for (const std::string name : {"api", "core", "tools"}) {
    addModule(name, "");
    project.write(name + "/src/test/java/p/Base.java",
                  "package p; public class Base { @org.testng.annotations.Test public void " + name + "() {} }");
  }
  project.write("web/src/test/java/p/CartTest.java", "package p; public class CartTest extends Base {}");
  project.write("web/all.xml", R"(<suite name="s"><test name="t"><classes>
    <class name="p.Base"/><class name="p.CartTest"/></classes></test></suite>)");
  const auto testsWith = [&](const std::string& dependencies) {
    addModule("web", test::xml("dependencies", dependencies));
    std::vector<std::string> ids;
    const Analysis analysis = analyseNow({"web/all.xml"});
    for (const TestNode& node : analysis.scopes.at(0).nodes) ids.emplace_back(node.id.text());
    return ids;
  };
  const std::string core = test::dependencyXml("shop:core:1");
  EXPECT_THAT(testsWith(core), ElementsAre("p.Base::core", "p.CartTest::core"));
  EXPECT_THAT(testsWith(core + test::dependencyXml("shop:tools:1", "<type>test-jar</type>")),
              ElementsAre("p.Base::tools", "p.CartTest::tools"));
  EXPECT_THAT(testsWith(""), ElementsAre("p.Base::api", "p.CartTest::api"));
}

TEST_F(ProjectWithKit, ABaseInAJarMayHaveOnlyNestedTests) {
  const auto listInner = [](ClassBytes& type) {
    return type.attribute("InnerClasses", test::countedList({type.type("kit/Base$Inner") + type.type("kit/Base") +
                                                             type.text("Inner") + test::bigEndian(1, 2)}));
  };
  ClassBytes base("kit/Base");
  base.attributes = {listInner(base)};
  ClassBytes inner("kit/Base$Inner");
  inner.attributes = {listInner(inner), inner.annotations({inner.annotation("org/junit/jupiter/api/Nested")})};
  inner.methods = {
      inner.member(1, "deep", "()V", {inner.annotations({inner.annotation("org/junit/jupiter/api/Test")})})};
  home.write(kitJar, test::zipBytes({{"kit/Base.class", base.bytes()}, {"kit/Base$Inner.class", inner.bytes()}}));
  writeTest("CartTest", "public class CartTest extends kit.Base {}");
  for (const char* path : {".", "src/test/java/p/CartTest.java"}) {
    const Analysis analysis = analyseNow({path});
    EXPECT_EQ(test::nodeOf(analysis, "kit.Base$Inner::deep").whyLeftOut, LeftOutReason::None);
  }
}

TEST_F(ProjectWithKit, SourcesWinOverJars) {
  installKit();
  writeTest("CartTest", "public class CartTest extends kit.Base implements kit.Absent {}");
  project.write("src/main/java/kit/Base.java",
                "package kit; public class Base { @org.testng.annotations.Test public void fresh() {} }");
  const Analysis analysis = analyseNow();
  EXPECT_EQ(test::nodeOf(analysis, "p.CartTest::fresh").method->owner->library, "");
  EXPECT_TRUE(hasWholeClassPath(analysis));
}

TEST_F(ProjectWithKit, ARunnerThatNamesNoFrameworkIsFoundInATestFolder) {
  installKit();
  writeTest("Smoke", "public class Smoke extends Between {}");
  project.write("src/main/java/p/Between.java", "package p; public abstract class Between extends kit.Base {}");
  EXPECT_EQ(test::nodeOf(analyseNow(), "p.Smoke::signIn").kind, NodeKind::Test);
}

TEST_F(ProjectWithKit, ANestedClassIsFoundIfItsBaseIsNamedLikeATest) {
  ClassBytes base("kit/ContractTest");
  base.methods = {base.testngTest("signIn")};
  home.write(kitJar, test::zipBytes({{"kit/ContractTest.class", base.bytes()}}));
  writeTest("Shops", "public class Shops { public static class Online extends kit.ContractTest {} }");
  EXPECT_EQ(test::nodeOf(analyseNow(), "p.Shops$Online::signIn").kind, NodeKind::Test);
}

TEST_F(ProjectWithKit, AListenerOfAJarThatSurefireExcludesIsNotUsed) {
  home.write(kitJar, test::zipBytes({{"META-INF/services/org.testng.ITestNGListener", "kit.Ear"}}));
  writeTest("CartTest", "public class CartTest { @org.testng.annotations.Test public void add() {} }");
  const auto listenersWithout = [&](const std::string& library) {
    project.write("pom.xml",
                  test::xml("project",
                            test::coordinateXml("shop:shop:1") + test::needs({"kit:kit:1", "org.testng:testng:7.5.1"}) +
                                test::xml("properties", test::xml("maven.test.dependency.excludes", library))));
    workspace.noteChange("pom.xml");
    return analyseNow().modules.at(0).tasks.at(0).listeners;
  };
  EXPECT_THAT(listenersWithout("kit:other"), ElementsAre("kit.Ear"));
  EXPECT_THAT(listenersWithout("kit:kit"), IsEmpty());
}

TEST_F(ProjectWithKit, JarsStayClosedForNamesThatCannotMatter) {
  installKit();
  writeTest("CartTest", R"(import org.testng.annotations.*; import kit.*;
    public class CartTest {
      @Test(expectedExceptions = Broken.class) @Step(Base.LOGIN) public void add() {}
      static class Helper extends Page {}
    })");
  project.write("src/main/java/p/Shop.java", "package p; public class Shop extends kit.Page {}");
  EXPECT_FALSE(hasWholeClassPath(analyseNow()));
}

TEST_F(ProjectWithKit, AChangedJarIsReadAgain) {
  installKit();
  writeTest("CartTest", cartOnKit);
  analyseNow();
  installKit("signInAgain");
  EXPECT_EQ(test::nodeOf(analyseNow(), "p.CartTest::signInAgain").kind, NodeKind::Test);
}

TEST_F(ProjectWithKit, AMissingJarIsToldOnceAndOnlyIfSomethingIsUnknown) {
  writeTest("PlainTest", "public class PlainTest { @org.testng.annotations.Test public void add() {} }");
  EXPECT_THAT(messagesOf(analyseNow(), "missing-jars"), IsEmpty());
  writeTest("CartTest", cartOnKit);
  workspace.noteChange("src/test/java/p/CartTest.java");
  const Analysis analysis = analyseNow();
  EXPECT_THAT(messagesOf(analysis, "missing-jars"),
              ElementsAre("Base is unknown, and the library kit:kit:1 is not downloaded"));
  EXPECT_FALSE(hasWholeClassPath(analysis));
}

TEST_F(ProjectWithKit, DamageIsToldWhereItHidesSomething) {
  installKit();
  writeTest("CartTest", cartOnKit);
  writeTest("PayTest", "public class PayTest extends kit.Broken { @org.testng.annotations.Test public void pay() {} }");
  const Analysis analysis = analyseNow();
  EXPECT_THAT(messagesOf(analysis, "damaged-jar"), ElementsAre(HasSubstr("cannot read kit/Broken.class in ")));
  EXPECT_EQ(test::nodeOf(analysis, "p.CartTest::signIn").kind, NodeKind::Test);
  EXPECT_FALSE(hasWholeClassPath(analysis));
  home.write(kitJar, "<html>Sign in to the proxy</html>");
  EXPECT_THAT(messagesOf(analyseNow(), "damaged-jar"), ElementsAre(HasSubstr("is not a zip file")));
}

TEST_F(ProjectWithKit, KotlinTestsComeFromTheirClassFiles) {
  const std::string source = "src/test/kotlin/p/Cart.kt";
  project.write(source, kotlinCart);
  project.write("src/test/resources/script.groovy", "println 1");
  const Analysis before = analyseNow();
  EXPECT_THAT(before.declarations->modules.at(".").uncompiledTests, ElementsAre(source));
  EXPECT_THAT(messagesOf(before, "uncompiled-source"), ElementsAre(HasSubstr("not compiled")));

  compileKotlin("CartTest", "Cart.kt");
  compileKotlin("DeletedTest", "Deleted.kt");
  compileKotlin("JavaTest", "JavaTest.java");
  const Analysis after = analyseNow({source});
  EXPECT_EQ(after.declarations->classes.size(), 1);
  EXPECT_EQ(locationOf(*test::nodeOf(after, "p.CartTest::pays by card").method), (Location{source, {5, 8, 5, 20}}));
  EXPECT_THAT(after.declarations->modules.at(".").uncompiledTests, IsEmpty());
  EXPECT_THAT(after.diagnostics, IsEmpty());
}

TEST_F(ProjectWithKit, AClassIsMarkedWhenItsSourceIsNewerAndDroppedWhenItIsRenamed) {
  const std::string source = "src/test/kotlin/p/Cart.kt";
  project.write(source, kotlinCart);
  compileKotlin("CartTest", "Cart.kt");
  compileKotlin("FormerTest", "Cart.kt");
  const std::filesystem::path file = project.root() / source;
  std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::hours(1));
  const Analysis analysis = analyseNow();
  ASSERT_EQ(analysis.declarations->classes.size(), 1);
  EXPECT_TRUE(analysis.declarations->classes[0]->isOutdated);
  EXPECT_THAT(analysis.declarations->modules.at(".").uncompiledTests, ElementsAre(source));
  EXPECT_THAT(messagesOf(analysis, "uncompiled-source"), ElementsAre(HasSubstr("has changed")));
}

TEST_F(ProjectWithKit, ForeseesTheBaseClassesThatTestsImportFromLibraries) {
  installKit();
  const std::string ofTestng = "import org.testng.annotations.Test; ";
  writeTest("CartTest", ofTestng + "import kit.Base; public class CartTest extends Base { @Test public void a() {} }");
  writeTest("Own", ofTestng + "public class Own { public static class Inner {} }");
  writeTest("PayTest",
            ofTestng + "import p.Own.Inner; public class PayTest extends Inner { @Test public void a() {} }");
  writeTest("Helper", "import org.testng.Assert; import kit.Page; class Helper extends Page {}");
  writeTest("UnitTest", "import org.junit.Test; import kit.Unit; class UnitTest extends Unit { @Test void a() {} }");
  const Analysis analysis = analyseNow();
  EXPECT_TRUE(
      std::ranges::any_of(analysis.declarations->classes, [](const auto& type) { return type->name == "kit.Base"; }));

  const auto foreseen = [&](bool countsJUnit) {
    std::vector<resolve::FileId> files(workspace.javaFiles().size());
    std::iota(files.begin(), files.end(), 0);
    std::vector<std::string_view> names;
    for (const OpenName& open : foreseeOpenNames(workspace.javaFiles(), files, countsJUnit)) names.push_back(open.name);
    return names;
  };
  EXPECT_THAT(foreseen(false), ElementsAre("kit.Base"));
  EXPECT_THAT(foreseen(true), ElementsAre("kit.Base", "kit.Unit"));
}

}  // namespace
}  // namespace afv::analysis
