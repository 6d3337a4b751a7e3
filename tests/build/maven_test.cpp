#include <gmock/gmock.h>

#include "build/described_module.hpp"
#include "build/maven/maven_builds.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string pomWith(const std::string& content) { return "<project>" + content + "</project>"; }

std::string testNgAt(const std::string& version) {
  return "<dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>" +
         (version.empty() ? "" : "<version>" + version + "</version>") + "</dependency></dependencies>";
}

std::string pluginWith(const std::string& name, const std::string& content) {
  return "<plugins><plugin><artifactId>maven-" + name + "-plugin</artifactId>" + content + "</plugin></plugins>";
}

std::string mavenVersionOf(const std::string& content) {
  return describedModule({{"pom.xml", pomWith(content)}}, "pom.xml").testngVersion;
}

TEST(Maven, ReadsNameAndVersionThroughProperties) {
  const Module module = describedModule(
      {{"pom.xml", "\xEF\xBB\xBF" + pomWith("<artifactId>shop</artifactId>\r\n<properties><major>6</major>"
                                            "<v> ${major}.14.3 </v></properties>" +
                                            testNgAt("${v}"))}},
      "pom.xml");
  EXPECT_EQ(module.name, "shop");
  EXPECT_EQ(module.testngVersion, "6.14.3");
}

TEST(Maven, ReadsTheEncodingOfSources) {
  const auto encodingOf = [](const std::string& content) {
    return describedModule({{"pom.xml", pomWith(content)}}, "pom.xml").sourceEncoding;
  };
  const std::string usual = "<properties><project.build.sourceEncoding>GBK</project.build.sourceEncoding></properties>";
  const std::string ofPlugin = pluginWith("compiler", "<configuration><encoding>Cp1252</encoding></configuration>");
  EXPECT_EQ(encodingOf(""), "");
  EXPECT_EQ(encodingOf(usual), "GBK");
  EXPECT_EQ(encodingOf(usual + "<build>" + ofPlugin + "</build>"), "Cp1252");
}

TEST(Maven, AChildsPropertyFillsInItsParentsManagedVersion) {
  const Files files = {
      {"base/pom.xml", pomWith("<artifactId>base</artifactId><properties><v>6.11</v></properties>"
                               "<dependencyManagement>" +
                               testNgAt("${v}") + "</dependencyManagement>")},
      {"a/pom.xml", pomWith("<parent><artifactId>base</artifactId><relativePath>../base</relativePath></parent>"
                            "<properties><v>7.5.1</v></properties>" +
                            testNgAt(""))},
      {"base/deep/b/pom.xml", pomWith("<parent><artifactId>base</artifactId></parent>")},
      {"base/c/pom.xml", pomWith("<parent><artifactId>elsewhere</artifactId></parent>" + testNgAt(""))}};
  EXPECT_EQ(describedModule(files, "a/pom.xml").testngVersion, "7.5.1");
  EXPECT_EQ(describedModule(files, "base/deep/b/pom.xml").testngVersion, "6.11");
  EXPECT_EQ(describedModule(files, "base/c/pom.xml").testngVersion, "");
}

TEST(Maven, StatesNoVersionThatIsNotPlain) {
  EXPECT_EQ(mavenVersionOf(testNgAt("${unknown}")), "");
  EXPECT_EQ(mavenVersionOf(testNgAt("[6.0,)")), "");
  EXPECT_EQ(mavenVersionOf(testNgAt("LATEST")), "");
  EXPECT_EQ(mavenVersionOf("<properties><v>${v}${v}</v></properties>" + testNgAt("${v}")), "");
  EXPECT_EQ(mavenVersionOf(testNgAt("6.11") + "<unclosed>"), "");
}

TEST(Maven, FollowsOnlyProfilesThatAreCertainlyActive) {
  const auto with = [](const std::string& activation) {
    return mavenVersionOf("<properties><v>6.11</v></properties><profiles><profile><activation>" + activation +
                          "</activation><properties><v>7.5</v></properties></profile></profiles>" + testNgAt("${v}"));
  };
  EXPECT_EQ(with("<activeByDefault>true</activeByDefault>"), "7.5");
  EXPECT_EQ(with("<property><name>!quick</name></property>"), "7.5");
  EXPECT_EQ(with("<property><name>quick</name></property>"), "6.11");
  EXPECT_EQ(with("<jdk>[11,)</jdk>"), "");
}

TEST(Maven, ParentsThatNameEachOtherEnd) {
  const auto naming = [](const std::string& self, const std::string& other) {
    return pomWith("<artifactId>" + self + "</artifactId><parent><artifactId>" + other +
                   "</artifactId><relativePath>../" + other + "</relativePath></parent>" + testNgAt("${v}"));
  };
  EXPECT_EQ(describedModule({{"a/pom.xml", naming("a", "b")}, {"b/pom.xml", naming("b", "a")}}, "a/pom.xml").name, "a");
}

TEST(Maven, MergesSurefireFromManagementParentAndChild) {
  const Files files = {{"pom.xml", pomWith("<artifactId>top</artifactId><build><pluginManagement>" +
                                           pluginWith("surefire", R"(<version>3.5.6</version><configuration>
                            <suiteXmlFiles><file>overridden.xml</file></suiteXmlFiles>
                            <properties><property><name>listener</name><value>a.One, a.Two</value></property></properties>
                            </configuration>)") +
                                           "</pluginManagement></build>")},
                       {"web/pom.xml", pomWith("<parent><artifactId>top</artifactId></parent><build>" +
                                               pluginWith("surefire", R"(<configuration><suiteXmlFiles>
                                <file>${project.basedir}/suites\all.xml</file><file>${unknown}</file>
                                </suiteXmlFiles></configuration>)") +
                                               "</build>")}};
  const Module module = describedModule(files, "web/pom.xml");
  EXPECT_EQ(module.tasks.at(0).version, "3.5.6");
  EXPECT_THAT(module.suiteFiles, ElementsAre("web/suites/all.xml"));
  EXPECT_THAT(module.listeners, ElementsAre("a.One", "a.Two"));
}

TEST(Maven, NamesTheSystemPropertiesOfTests) {
  const Files files = {{"pom.xml", pomWith("<build>" + pluginWith("surefire", R"(<configuration>
      <systemPropertyVariables><url>${unknown}</url></systemPropertyVariables>
      <systemProperties><property><name>user</name><value>ann</value></property></systemProperties>
      <systemPropertiesFile>qa.properties</systemPropertiesFile>
      <argLine>${agent} -Xmx1g -Dbrowser=x -Dheadless</argLine></configuration>)") +
                                           "</build>")}};
  EXPECT_THAT(describedModule(files, "pom.xml").systemProperties,
              ElementsAre("browser", "headless", "user", "*", "url"));
}

TEST(Maven, FailsafeCountsOnlyWhereItIsBound) {
  const std::string failsafe = pluginWith("failsafe", R"(<executions><execution><id>it</id>
      <goals><goal>integration-test</goal></goals>
      <configuration><includes><include>**/*Flow.java</include></includes></configuration></execution></executions>)");
  const Files files = {
      {"managed/pom.xml", pomWith("<build><pluginManagement>" + failsafe + "</pluginManagement></build>")},
      {"pom.xml", pomWith("<profiles><profile><id>it</id><build>" + failsafe + "</build></profile></profiles>")}};
  const build::MavenBuilds plain(sourceOf(files), {}, {});
  EXPECT_EQ(plain.moduleOf("managed/pom.xml").tasks.size(), 1);
  EXPECT_EQ(plain.moduleOf("pom.xml").tasks.at(1).profile, "it");

  const build::MavenBuilds withProfile(sourceOf(files), {"-Pit"}, {});
  const auto& tasks = withProfile.moduleOf("pom.xml").tasks;
  ASSERT_EQ(tasks.size(), 2);
  EXPECT_THAT(tasks[0].includes, IsEmpty());
  EXPECT_THAT(tasks[1].includes, ElementsAre("**/*Flow.java"));
  EXPECT_EQ(tasks[1].phase, "integration-test");
  EXPECT_EQ(tasks[1].reportFolder, "target/failsafe-reports");
}

}  // namespace
}  // namespace afv::test
