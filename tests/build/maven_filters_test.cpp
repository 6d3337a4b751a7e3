// Which classes, methods and groups Surefire picks. The answers are those of its source and of real runs.

#include <gmock/gmock.h>

#include "build/maven/filters.hpp"
#include "support/text.hpp"

namespace afv::test {
namespace {

using build::Picked;
using build::SurefireFilter;
using Words = std::vector<std::string_view>;

/// A letter for each item: `y`, `n` or `?`.
std::string answersFor(const Words& items, const auto& ask) {
  std::string letters;
  for (const std::string_view item : items) letters += std::string_view("n?y")[static_cast<size_t>(ask(item))];
  return letters;
}

std::string classesPicked(const TestTask& task, const Words& classes) {
  return answersFor(classes, [&](std::string_view name) { return SurefireFilter(task).picksClass(name); });
}

std::string methodsPicked(const TestTask& task, const Words& classes, const Words& methods) {
  return answersFor(methods, [&](std::string_view name) { return SurefireFilter(task).picksMethod(classes, name); });
}

/// Each item lists the groups of one method, with blanks.
std::string groupsTaken(TestTask task, const std::string& groups, const Words& methods) {
  for (const std::string_view item : split(groups, ',')) task.groups.emplace_back(item);
  return answersFor(methods, [&](std::string_view own) {
    const Words listed = own.empty() ? Words() : split(own, ' ');
    return task.runsJupiter ? SurefireFilter(task).takesTags(listed) : SurefireFilter(task).takesGroups(listed);
  });
}

TestTask onTestNg(const std::string& version) { return {.version = version, .testngRunner = TestNgRunner::Direct}; }

TEST(SurefireFilters, HaveDefaultsThatChangedOverTime) {
  const Words classes = {"p.CartTest", "TestAll", "p.CartTests", "p.CartIT", "p.Steps", "p.CartTest$InnerTest"};
  EXPECT_EQ(classesPicked({.version = "3.5.6"}, classes), "yyynnn");
  EXPECT_EQ(classesPicked({.version = "2.19.1"}, classes), "yynnnn");
  EXPECT_EQ(classesPicked({.version = "3.2.5", .isVersionAssumed = true}, classes), "yy?nnn");
  EXPECT_EQ(classesPicked({.kind = TestTask::Kind::Failsafe, .version = "3.5.6"}, classes), "nnnynn");
  EXPECT_EQ(classesPicked({.version = "3.5.6", .excludes = {"**/Test*"}}, classes), "ynynny");
}

TEST(SurefireFilters, TakePathsNamesAndRegularExpressions) {
  const auto with = [](std::vector<std::string> includes, const std::string& version = "3.5.6") {
    return classesPicked({.version = version, .includes = std::move(includes)}, {"a.b.Cart", "a.Cart", "a.b.Old"});
  };
  EXPECT_EQ(with({"Cart"}), "yyn");
  EXPECT_EQ(with({"b.Cart"}), "ynn");
  EXPECT_EQ(with({"a/b/*.java"}), "yny");
  EXPECT_EQ(with({"a/**", "!Old"}), "yyn");
  EXPECT_EQ(with({"!Old"}), "yyn");
  EXPECT_EQ(with({"a.b.*"}), "nnn");
  EXPECT_EQ(with({R"(%regex[a/b/.*\.class])"}), "yny");
  EXPECT_EQ(with({"%regex[(]"}), "???");
  EXPECT_EQ(with({"Cart.java"}, "2.12.4"), "nnn");
  EXPECT_EQ(with({"a/b/"}, "2.12.4"), "yny");
}

TEST(SurefireFilters, NamesOverruleIncludesAndMayPickMethods) {
  TestTask task = onTestNg("3.5.6");
  task.excludes = {"Cart"};
  task.includedNames = {"Cart#open+pay*", "!#payLate", "Base#shared"};
  EXPECT_EQ(classesPicked(task, {"p.Cart", "p.OtherTest"}), "yn");
  EXPECT_EQ(methodsPicked(task, {"p.Cart", "p.Base"}, {"open", "payNow", "payLate", "close", "shared"}), "yynny");
  EXPECT_EQ(groupsTaken(task, "slow", {"fast"}), "y");
  task.version = "2.20";
  EXPECT_EQ(methodsPicked(task, {"p.Cart", "p.Base"}, {"shared"}), "n");
  task.version = "2.12.4";
  EXPECT_EQ(methodsPicked(task, {"p.Cart"}, {"open"}), "?");
}

TEST(SurefireFilters, ReadSurefiresLanguageOfGroups) {
  const auto with = [](const std::string& groups) {
    return groupsTaken(onTestNg("3.5.6"), groups, {"a", "b", "a b", "c", ""});
  };
  EXPECT_EQ(with("a,c"), "ynyyn");
  EXPECT_EQ(with("a && !b"), "ynnnn");
  EXPECT_EQ(with("NOT (a or b)"), "nnnyy");
  EXPECT_EQ(with("a AND b OR c"), "nnynn");
  EXPECT_EQ(with("(a) OR c"), "ynynn");
  EXPECT_EQ(with("a c"), "ynynn");
  EXPECT_EQ(with(".*"), "yyyyn");
  EXPECT_EQ(with("a|c"), "?????");
  EXPECT_EQ(with("(a"), "?????");
  EXPECT_EQ(with(std::string(100000, '(')), "?????");
}

TEST(SurefireFilters, GroupsMatchedByTheirEndingBefore220) {
  EXPECT_EQ(groupsTaken(onTestNg("2.12.4"), "smoke", {"smoke", "nosmoke"}), "yy");
  EXPECT_EQ(groupsTaken(onTestNg("2.20"), "smoke", {"smoke", "nosmoke"}), "yn");
}

TEST(SurefireFilters, SuiteFilesAnd36LeaveGroupsToTestNg) {
  TestTask suite = onTestNg("3.5.6");
  suite.suiteFiles = {"testng.xml"};
  suite.excludedGroups = {"b"};
  EXPECT_EQ(groupsTaken(suite, "a|c", {"a", "a b", "c", "d"}), "ynyn");
  EXPECT_EQ(groupsTaken({.version = "3.6.1", .testngRunner = TestNgRunner::Platform}, "a OR b,s.*", {"a", "slow"}),
            "ny");
}

TEST(SurefireFilters, ReadTagExpressions) {
  const auto with = [](const std::string& tags) {
    return groupsTaken({.version = "3.5.6", .runsJupiter = true}, tags, {"a", "a b", "c", ""});
  };
  EXPECT_EQ(with("a & b | c"), "nyyn");
  EXPECT_EQ(with("!(a | b)"), "nnyy");
  EXPECT_EQ(with("none(),c"), "nnyy");
  EXPECT_EQ(with("a b"), "????");
}

}  // namespace
}  // namespace afv::test
