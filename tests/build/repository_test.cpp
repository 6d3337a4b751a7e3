// Resolves class paths from made-up repositories, and finds the local repository on made-up machines.

#include <gmock/gmock.h>

#include "build/repository/local_repository.hpp"
#include "build/repository/maven_version.hpp"
#include "build/repository/resolution.hpp"
#include "build/repository_machine.hpp"
#include "support/parallel.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Repository : public testing::Test, public MadeUpMachine {
 protected:
  /// The class path of a pom with that content.
  ClassPath resolve(const std::string& content, build::ConflictRule rule = build::ConflictRule::Nearest) {
    install("g:top:1", content);
    const build::MavenSession session = build::plainSession(machine);
    const build::LocalRepository store(machine, {"/home/.m2/repository"});
    const build::Libraries libraries(store, session);
    const build::EffectivePom& pom = *libraries.findPom({"g", "top", "1"});
    return resolveClassPath(libraries, {.dependencies = pom.dependencies(),
                                        .rule = rule,
                                        .findManaged = [&](const auto& library) { return pom.findManaged(library); },
                                        .fetchCommand = {"fetch"}});
  }

  std::string jarsOf(const std::string& content, build::ConflictRule rule = build::ConflictRule::Nearest) {
    std::vector<std::string> names;
    for (const Artifact& artifact : resolve(content, rule).artifacts) names.emplace_back(stemOf(artifact.jar));
    return join(names, " ");
  }

  std::vector<std::string> foldersWith(const std::vector<std::string>& arguments = {}) const {
    return build::startMavenSession(machine, source(), ".", arguments).repositoryFolders;
  }
};

TEST_F(Repository, MavenTakesTheNearestVersionAndGradleTheHighest) {
  install("g:a:1", needs({"g:b:1"}));
  install("g:b:1", needs({"g:c:2"}));
  install("g:c:1", needs({"g:old:1"}));
  install("g:c:2");
  install("g:d:1", needs({"g:c:1"}));
  install("g:old:1");
  EXPECT_EQ(jarsOf(needs({"g:a:1", "g:d:1"})), "a-1 b-1 d-1 c-1 old-1");
  EXPECT_EQ(jarsOf(needs({"g:a:1", "g:d:1"}), build::ConflictRule::Highest), "a-1 d-1 b-1 c-2");
}

TEST_F(Repository, LeavesOutWhatALibraryKeepsToItself) {
  install("g:a:1", xml("dependencies", dependencyXml("g:t:1", "<scope>test</scope>") +
                                           dependencyXml("g:p:1", "<scope>provided</scope>") +
                                           dependencyXml("g:o:1", "<optional>true</optional>") +
                                           dependencyXml("g:r:1", "<scope>runtime</scope>")));
  install("g:r:1");
  EXPECT_EQ(jarsOf(needs({"g:a:1"})), "a-1 r-1");
}

TEST_F(Repository, MavenExcludesByTheFirstPathAndGradleByAll) {
  install("g:a:1", needs({"g:c:1"}));
  install("g:b:1", needs({"g:c:1"}));
  install("g:c:1", needs({"x:d:1"}));
  install("x:d:1");
  const std::string content =
      xml("dependencies",
          dependencyXml("g:a:1", xml("exclusions", xml("exclusion", coordinateXml("x:*")))) + dependencyXml("g:b:1"));
  EXPECT_EQ(jarsOf(content), "a-1 c-1 b-1");
  EXPECT_EQ(jarsOf(content, build::ConflictRule::Highest), "a-1 b-1 c-1 d-1");
}

TEST_F(Repository, TakesVersionsFromParentsAndBoms) {
  install("g:parent:1", "<properties><v>1</v></properties>" + importsBom("g:bom:${v}"));
  install("g:bom:2", importsBom("g:inner:1"));
  install("g:inner:1", xml("dependencyManagement", needs({"g:a:${project.version}", "g:b:3"})));
  install("g:a:1", needs({"g:b:1"}));
  install("g:b:3");
  EXPECT_EQ(jarsOf(xml("parent", coordinateXml("g:parent:1")) + "<properties><v>2</v></properties>" + needs({"g:a"})),
            "a-1 b-3");
}

TEST_F(Repository, FollowsRelocationsTypesAndSnapshots) {
  install("g:was:1",
          "<distributionManagement><relocation><artifactId>is</artifactId></relocation>"
          "</distributionManagement>");
  disk->files[install("g:is:1") + "-tests.jar"] = "";
  install("g:set:1", needs({"g:s:1-SNAPSHOT"}));
  const std::string snapshots = "/home/.m2/repository/g/s/1-SNAPSHOT/s-1-20240101.120000-";
  for (const char* file : {"9.jar", "10.jar", "10.pom"}) disk->files[snapshots + file] = "<project/>";
  EXPECT_EQ(jarsOf(xml("dependencies", dependencyXml("g:was:1") + dependencyXml("g:is:1", "<type>test-jar</type>") +
                                           dependencyXml("g:set:1", "<type>pom</type>"))),
            "is-1 is-1-tests s-1-20240101.120000-10");
}

TEST_F(Repository, ARangeTakesTheHighestOnDiskAndOverrulesANearerVersion) {
  for (const char* version : {"1.2", "1.9", "1.10", "2.0"}) install(std::string("g:r:") + version);
  install("g:a:1", needs({"g:r:[1.5,2.0)"}));
  EXPECT_EQ(jarsOf(needs({"g:a:1"})), "a-1 r-1.10");
  EXPECT_EQ(jarsOf(needs({"g:r:1.9", "g:a:1"})), "r-1.9 a-1");
  EXPECT_EQ(jarsOf(needs({"g:r:1.2", "g:a:1"})), "r-1.10 a-1");
}

TEST_F(Repository, OrdersVersionsAsMavenDoes) {
  const std::vector<std::string> rising = {"1-alpha-2", "1.0-b1", "1.0.0-M3", "1.0-rc1", "1.0-SNAPSHOT", "1",
                                           "1-sp1",     "1-jre",  "1.0.1",    "1.9",     "1.10"};
  for (size_t low = 0; low < rising.size(); ++low)
    for (size_t high = low + 1; high < rising.size(); ++high)
      EXPECT_TRUE(std::is_lt(build::compareVersions(rising[low], rising[high]))) << rising[low] << ' ' << rising[high];
  EXPECT_TRUE(std::is_eq(build::compareVersions("1.0.0.Final", "1")));
}

TEST_F(Repository, CyclesAndDamageCostOnlyTheirOwnPart) {
  install("g:a:1", needs({"g:b:1"}) + importsBom("g:a:1"));
  install("g:b:1", xml("parent", coordinateXml("g:b:1")) + needs({"g:a:1", "g:c:1", "g:d"}) + importsBom("g:a:1"));
  install("g:c:1", "<unclosed>");
  EXPECT_EQ(jarsOf(needs({"g:a:1"})), "a-1 b-1 c-1 ");
  EXPECT_THAT(resolve(needs({"g:a:1"})).gaps,
              ElementsAre("the parent pom g:b:1 inherits from itself",
                          "the pom of g:c:1 cannot be read, because it is not well-formed XML"));
}

TEST_F(Repository, SaysOnceForEachCauseWhatIsNotDownloaded) {
  disk->files.erase(install("g:a:1") + ".jar");
  const ClassPath jarOnly = resolve(needs({"g:a:1"}));
  EXPECT_THAT(jarOnly.gaps, ElementsAre("the jar of g:a:1 is not downloaded"));
  EXPECT_FALSE(jarOnly.mayLackArtifacts);
  const ClassPath path = resolve(needs({"g:b:1", "g:c:1", "g:d:1", "g:e:1", "g:..:1"}));
  EXPECT_THAT(path.gaps, ElementsAre("the poms of g:b:1, g:c:1, g:d:1 and 2 more are not downloaded"));
  EXPECT_TRUE(path.mayLackArtifacts);
  EXPECT_THAT(path.fetchCommand, ElementsAre("fetch"));
}

TEST_F(Repository, ThreadsShareOneReadingOfEachPom) {
  const std::string parent = install("g:parent:1") + ".pom";
  for (const char* name : {"g:a:1", "g:b:1"}) install(name, xml("parent", coordinateXml("g:parent:1")));
  const build::MavenSession session = build::plainSession(machine);
  const build::LocalRepository store(machine, {"/home/.m2/repository"});
  const build::Libraries libraries(store, session);
  const std::vector<build::Dependency> wanted = {{{"g", "a", "1"}}, {{"g", "b", "1"}}};
  parallelFor(20,
              [&](size_t) { EXPECT_EQ(resolveClassPath(libraries, {.dependencies = wanted}).artifacts.size(), 2); });
  EXPECT_EQ(disk->reads[parent], 1);
}

TEST_F(Repository, IsWhereTheStrongestSettingPutsIt) {
  const auto settings = [](const std::string& folder) { return xml("settings", xml("localRepository", folder)); };
  EXPECT_THAT(foldersWith(), ElementsAre("/home/.m2/repository"));
  machine.environment["MAVEN_OPTS"] = "-Xmx1g -Duser.home=/other";
  EXPECT_THAT(foldersWith(), ElementsAre("/other/.m2/repository"));
  machine.environment = {{"PATH", "/bin:/maven/bin"}, {"DISK", "/big"}};
  disk->files = {{"/maven/bin/mvn", ""}, {"/maven/bin/m2.conf", ""}, {"/maven/conf/settings.xml", settings("/all")}};
  EXPECT_THAT(foldersWith(), ElementsAre("/all"));
  disk->files["/home/.m2/settings.xml"] = settings("${env.DISK}/m2");
  EXPECT_THAT(foldersWith(), ElementsAre("/big/m2"));
  disk->files["/work/ci.xml"] = settings("${user.home}/ci");
  EXPECT_THAT(foldersWith({"-s", "ci.xml"}), ElementsAre("/home/ci"));
  disk->files["/work/.mvn/jvm.config"] = "-Dmaven.repo.local=/jvm";
  EXPECT_THAT(foldersWith(), ElementsAre("/jvm"));
  machine.environment["MAVEN_OPTS"] = "-Dmaven.repo.local=\"/my opts\"";
  EXPECT_THAT(foldersWith(), ElementsAre("/my opts"));
  disk->files["/work/.mvn/maven.config"] = "# ours\n-Dmaven.repo.local=.m2\n";
  EXPECT_THAT(foldersWith(), ElementsAre("/work/.m2"));
  EXPECT_THAT(foldersWith({"-Dmaven.repo.local=D:\\m2\\repo"}), ElementsAre("D:/m2/repo"));
}

TEST_F(Repository, OpensNothingOnTheNetwork) {
  disk->files["//server/share/a"] = "text";
  for (const char* path : {"//server/share/a", R"(\\server\share\a)", R"(/??/UNC/server/a)", "file://server/a"}) {
    EXPECT_FALSE(machine.read(machine.absolutePath(path)).ok());
    EXPECT_FALSE(machine.exists(machine.absolutePath(path)));
  }
  EXPECT_THAT(disk->reads, IsEmpty());
}

}  // namespace
}  // namespace afv::test
