#include <gmock/gmock.h>

#include "results/explain/outcome_text.hpp"
#include "results/find/report_files.hpp"
#include "results/sample_run.hpp"

namespace afv::test {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string nativeFile = surefireFolder + "testng-results.xml";
const std::string nativeFailure = nativeReport("T", "<test-method name='a' status='FAIL'/>");

TEST(LatestRun, TheNativeFileWinsUnlessItIsAMinuteOlderOrDamaged) {
  const SampleRun project;
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a")));
  project.report(nativeFile, nativeFailure, 50s);
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a failed"));
  project.report(nativeFile, nativeFailure, 70s);
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a passed"));
  project.report(nativeFile, nativeFailure.substr(0, nativeFailure.find("</class>")));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a passed"));
  EXPECT_FALSE(results::summarise(project.read(), {}).isGreen());
}

TEST(LatestRun, ARunOutsideTheBuildIsComparedByMethodAndByTimestampsOfOneZone) {
  const SampleRun project;
  const auto passAt = [](const std::string& time) {
    return "<testng-results><suite started-at='" + time +
           "'><test><class name='T'><test-method name='a' status='PASS'/></class></test></suite></testng-results>";
  };
  project.report("build/test-results/one/TEST-T.xml",
                 suite(row("T::a", failed) + row("T::b"), "timestamp='2027-01-02T08:00:00Z'"));
  project.report("test-output/testng-results.xml", passAt("2027-01-02T08:00:05 UTC"), 9s);
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a passed", "T::b passed"));
  project.report("test-output/testng-results.xml", passAt("2027-01-02T09:00:05 IST"), 9s);
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("T::a failed", "T::b passed"));
}

TEST(LatestRun, APauseEndsARunButALongTestDoesNot) {
  const SampleRun project;
  project.report(surefireFolder + "TEST-A.xml", suite(row("A::a")), 73h);
  project.report(surefireFolder + "TEST-B.xml", suite(row("B::b")), 1h);
  project.report(surefireFolder + "TEST-C.xml", suite(row("C::c"), "time='3,590'"));
  const TestRunData run = project.read();
  EXPECT_THAT(linesOf(run.outcomes), ElementsAre("A::a passed (older)", "B::b passed", "C::c passed"));
  EXPECT_EQ(results::formatStaleness(run.outcomes[0]), "from an older run, 3 days earlier");
  EXPECT_THAT(linesOf(project.read({.notBefore = std::filesystem::file_time_type::clock::now() - 1min}).outcomes),
              ElementsAre("C::c passed"));
}

TEST(LatestRun, ARunOfOneClassMakesTheRestOlder) {
  const SampleRun project;
  project.report(surefireFolder + "TEST-TestSuite.xml", suite(row("A::a", failed) + row("B::b"), "name='TestSuite'"),
                 2s);
  project.report(surefireFolder + "TEST-A.xml", suite(row("A::a")));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("A::a passed", "B::b passed (older)"));
}

TEST(LatestRun, AChangedBaseClassDatesItsResults) {
  const SampleRun project(
      "class T extends Base {}\n//- Base.java\nclass Base { @org.testng.annotations.Test void a() {} }");
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a")), 2s);
  EXPECT_FALSE(project.read().outcomes.back().isOlderThanSource);
  std::filesystem::last_write_time(project.root() / "Base.java", std::filesystem::file_time_type::clock::now() + 10s);
  EXPECT_TRUE(project.read().outcomes.back().isOlderThanSource);
}

TEST(LatestRun, ASetUpFailureGoesWithItsRun) {
  const SampleRun project("class T { @AfterClass void down() {} @Test void a() {} }");
  const std::string failure = suite(row("TestNG::TestNG", "<error>E\n\tat T.down(T.java:1)</error>"));
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a")));
  project.report(surefireFolder + "TEST-TestNG.xml", failure);
  EXPECT_THAT(linesOf(project.read().setupFailures), ElementsAre("T::down failed"));
  project.report(surefireFolder + "TEST-TestNG.xml", failure, 20s);
  EXPECT_THAT(project.read().setupFailures, IsEmpty());
}

TEST(LatestRun, AFailureThatOnlyReplacedSkipsTellOfIsGone) {
  const SampleRun project("class T { @BeforeSuite void up() {} @Test void a() {} }");
  project.report(surefireFolder + "TEST-T.xml", suite(row("T::a", "<skipped>a.E\n\tat T.up(T.java:1)</skipped>")), 9s);
  EXPECT_THAT(linesOf(project.read().setupFailures), ElementsAre("T::up failed"));
  project.report(nativeFile, nativeReport("T", "<test-method name='a' status='PASS'/>"));
  EXPECT_THAT(project.read().setupFailures, IsEmpty());
}

TEST(LatestRun, APassNeverHidesAnotherModulesOrVariantsFailure) {
  const SampleRun project;
  project.report("a/" + surefireFolder + "TEST-T.xml", suite(row("T::t", failed)), 9s);
  project.report("b/" + surefireFolder + "TEST-T.xml", suite(row("T::t")));
  project.report(surefireFolder + "TEST-U-H2.xml", suite(row("U(H2)::u", failed)), 9s);
  project.report(surefireFolder + "TEST-U-PG.xml", suite(row("U(PG)::u")));
  const auto expected = ElementsAre("a:T::t failed", "b:T::t passed", "U::u failed x2");
  EXPECT_THAT(linesOf(project.read().outcomes), expected);
  for (const std::string module : {"a/", "b/"})
    project.write(module + "T.java", "class T { @org.testng.annotations.Test void t() {} }");
  for (const std::string module : {"a/", "b/"}) project.write(module + "pom.xml", "<project/>");
  EXPECT_THAT(linesOf(project.read().outcomes), expected);
  EXPECT_THAT(linesOf(project.read({.paths = {"b"}}).outcomes), ElementsAre("T::t passed"));
}

TEST(LatestRun, ALaterPassOfAClassInOneGradleTaskHidesNoFailure) {
  const SampleRun project;
  project.report("build/test-results/test/TEST-Base$Inner-1.xml", suite(row("Base$Inner::a()", failed)), 1s);
  project.report("build/test-results/test/TEST-Base$Inner-2.xml", suite(row("Base$Inner::a()")));
  EXPECT_THAT(linesOf(project.read().outcomes), ElementsAre("Base$Inner::a failed"));
}

TEST(ReportSearch, FindsIgnoredFoldersButNotNodeModulesAndEachFileOnce) {
  const SampleRun project("//- .gitignore\ntarget/\n");
  project.report("node_modules/x/" + surefireFolder + "TEST-N.xml", suite(row("N::n")));
  project.report("[ci] é/" + surefireFolder + "TEST-T.xml", suite(row("T::a")));
  std::filesystem::create_directory_symlink(project.root(), project.root() / "again");
  const auto once = ElementsAre("[ci] é/" + surefireFolder + "TEST-T.xml");
  EXPECT_THAT(project.read().reportFiles, once);
  EXPECT_THAT(project.read({.globs = {"{again,.}/[ci] é/**/*.{xml,x{m,l}}", "[ci] é"}}).reportFiles, once);
}

TEST(ReportSearch, TestNgsOwnCopiesNeverCountBesideItsResults) {
  const SampleRun project;
  project.report("out/junitreports/TEST-U.xml",
                 "<!-- org.testng.reporters.JUnitReportReporter -->" + suite(row("U::u")));
  project.report("out/Suite/Test.xml", "<!-- org.testng.reporters.JUnitXMLReporter -->" + suite(row("Base::a")));
  project.report("out/testng-failed.xml", "<suite/>");
  EXPECT_THAT(linesOf(project.read({.globs = {"out"}}).outcomes), ElementsAre("U::u passed"));
  project.report("out/testng-results.xml", nativeFailure);
  EXPECT_THAT(linesOf(project.read({.globs = {"out"}}).outcomes), ElementsAre("T::a failed"));
  EXPECT_THAT(project.read({.globs = {"out"}}).diagnostics, IsEmpty());
}

TEST(ReportSearch, EachLimitSaysWhatItLeftOut) {
  const SampleRun project;
  const auto messagesOfSearch = [&](size_t expectedCount) {
    TestRunData run;
    EXPECT_EQ(results::findReports({.root = project.root()}, {}, run).size(), expectedCount);
    return run.diagnostics;
  };
  const auto says = [](const std::string& text) {
    return AllOf(Field(&Diagnostic::code, "reports-left-out"), Field(&Diagnostic::message, HasSubstr(text)));
  };
  for (int index = 0; index < 10; ++index) {
    const std::string path = surefireFolder + "TEST-" + std::to_string(index) + ".xml";
    project.write(path, "");
    std::filesystem::resize_file(project.root() / path, results::largestReport + (index == 0 ? 1 : 0));
  }
  EXPECT_THAT(messagesOfSearch(8), ElementsAre(says("128 MiB"), says("1 GiB")));

  std::filesystem::remove_all(project.root() / "target");
  project.report(surefireFolder + "TEST-old.xml", "", 1h);
  for (size_t index = 0; index < results::mostReports; ++index)
    project.write(surefireFolder + "TEST-" + std::to_string(index) + ".xml", "");
  EXPECT_THAT(messagesOfSearch(5000), ElementsAre(says("TEST-old.xml: one scan reads at most 5,000 files")));
}

}  // namespace
}  // namespace afv::test
