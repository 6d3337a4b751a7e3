#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <thread>

#include "helpers/sample_project.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/json_writer.hpp"
#include "support/nearest_name.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv {
namespace {

using testing::ElementsAre;

TEST(Glob, StarStaysWithinOneName) {
  EXPECT_TRUE(matchesGlob("TEST-*.xml", "TEST-a.b.xml"));
  EXPECT_FALSE(matchesGlob("*.xml", "a/b.xml"));
  EXPECT_TRUE(matchesGlob("[a-c]?[!x]\\*", "bzy*"));
  EXPECT_FALSE(matchesGlob("[a-c]?[!x]", "bzx"));
}

TEST(Glob, DoubleStarSpansFolders) {
  EXPECT_TRUE(matchesGlob("**/target/**/r.xml", "target/r.xml"));
  EXPECT_TRUE(matchesGlob("**/target/**/r.xml", "a/target/target/b/r.xml"));
  EXPECT_TRUE(matchesGlob("a/**", "a/b/c"));
  EXPECT_FALSE(matchesGlob("a/**", "a"));
  EXPECT_FALSE(matchesGlob("**/a", "a/b"));
}

TEST(NearestName, FindsTyposButNotStrangers) {
  const std::vector<std::string_view> names = {"signIn", "signOut", "pay"};
  EXPECT_EQ(nearestName("singIn", names), "signIn");
  EXPECT_EQ(nearestName("SIGNOUT", names), "signOut");
  EXPECT_EQ(nearestName("ship", names), "");
  EXPECT_EQ(nearestName("isgnOt", names), "signOut");
  EXPECT_EQ(nearestName("xsignInx", names), "signIn");
  EXPECT_EQ(nearestName("py", names), "pay");
}

TEST(Text, CountsWithGroupedDigits) {
  EXPECT_EQ(counted(1, "test"), "1 test");
  EXPECT_EQ(counted(1234567, "test"), "1,234,567 tests");
  EXPECT_EQ(counted(0, "class", "classes"), "0 classes");
}

TEST(Text, ConvertsBetweenBytesAndUtf16Units) {
  EXPECT_EQ(utf16Length("aé😀"), 4U);
  EXPECT_EQ(bytesOfUtf16Units("aé😀b", 4), 7U);
  EXPECT_EQ(validUtf8("d\xE9j\xE0"), "d\uFFFDj\uFFFD");
}

TEST(Text, SplitsLinesAsJavaDoes) { EXPECT_THAT(splitLines("a\r\nb\rc\n"), ElementsAre("a", "b", "c", "")); }

TEST(Paths, JoinAndContain) {
  EXPECT_EQ(joinPath("a/b", "../c/"), "a/c");
  EXPECT_EQ(joinPath("a", ".."), ".");
  EXPECT_TRUE(isWithin("a/b", "a"));
  EXPECT_FALSE(isWithin("ab/c", "a"));
  EXPECT_FALSE(isWithin("../a", "."));
  EXPECT_FALSE(isWithin("D:/a", "."));
  EXPECT_FALSE(isWithin("/a", "."));
  EXPECT_EQ(sharedFolderPath("a/b/X.java", "a/bc/X.java"), "a/");
}

TEST(Files, NamesWhyAFileCannotBeRead) {
  const test::SampleProject project;
  project.write("big", std::string((1U << 20U) + 1, 'x'));
  EXPECT_EQ(readFile(project.root() / "big", 1U << 20U).problem, "it is larger than the limit of 1 MiB");
  EXPECT_EQ(readFile(project.root() / "big", 1U << 20U).reason, FileText::Reason::TooLarge);
  EXPECT_EQ(readFile(project.root() / "none").reason, FileText::Reason::Unreadable);
  EXPECT_EQ(readFile(project.root() / "none").problem, "no such file or directory");
  EXPECT_EQ(readFile(project.root()).problem, "it is not a regular file");
}

TEST(Parallel, RunsEachJobOnceAndPassesOnAnException) {
  std::atomic<size_t> sum = 0;
  parallelFor(100, [&](size_t outer) { parallelFor(2, [&](size_t) { sum += outer; }); });
  EXPECT_EQ(sum, 9900U);
  const auto fail = [](size_t index) {
    if (index == 7) throw std::runtime_error("seven");
  };
  EXPECT_THROW(parallelFor(10, fail), std::runtime_error);
}

TEST(Parallel, SharesOutTheJobsOfAJob) {
  if (workerCount() == 1) GTEST_SKIP() << "there is only one core";
  // Neither inner job can end until another thread has begun the other.
  const auto meet = [] {
    std::latch both(2);
    parallelFor(2, [&](size_t) { both.arrive_and_wait(); });
    return true;
  };
  for (const size_t outer : {0, 1}) parallelFor(2, [&](size_t index) { EXPECT_TRUE(index != outer || meet()); });
  EXPECT_TRUE(Background<bool>(meet).get());
}

TEST(Parallel, MakesABackgroundValueOnceWhoeverAsks) {
  std::atomic<int> calls = 0;
  const Background<int> value([&] { return ++calls; });
  parallelFor(20, [&](size_t) { EXPECT_EQ(value.get(), 1); });
  {
    const Background<int> unused([&] { return ++calls; });
  }
  EXPECT_EQ(calls, 2);
  const Background<int> failing([]() -> int { throw std::runtime_error("failed"); });
  EXPECT_THROW(failing.get(), std::runtime_error);
}

TEST(JsonWriter, WritesNestedValues) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("name", "a\"\n");
    json.field("runs", true);
    json.key("rows").values(std::vector<int>{1, 2});
    json.key("raw").raw("{}");
  });
  EXPECT_EQ(text, R"({"name":"a\"\n","runs":true,"rows":[1,2],"raw":{}})");
}

}  // namespace
}  // namespace afv
