#include "shards/shards.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "features/last_run.hpp"
#include "features/split.hpp"
#include "launch/planned_run.hpp"
#include "launch/shard_jobs.hpp"
#include "render/data/shards_json.hpp"
#include "render/terminal/shards.hpp"
#include "shards/balance.hpp"
#include "support/error.hpp"

namespace afv::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Split {
 public:
  explicit Split(const std::string& files) : sample_(files) {}

  ShardPlan plan(size_t count, bool freesOrder = false) const {
    const TestRunData run = features::getLastRun(sources.flows, {});
    return features::getShardPlan(sources, {count, &run, freesOrder});
  }

 private:
  SampleProject sample_;
  features::Project project_{sample_.root(), {}};

 public:
  features::RunSources sources = features::getRunSources(project_, {});
};

/// The classes of each shard.
std::vector<std::string> linesOf(const ShardPlan& plan) {
  std::vector<std::string> lines;
  for (const Shard& shard : plan.shards) {
    std::vector<std::string_view> names;
    names.reserve(shard.classes.size());
    for (const ShardClass& type : shard.classes) names.push_back(withoutPackage(type.name));
    lines.push_back(join(names, " "));
  }
  return lines;
}

const std::string chains = R"(
  class ATest { @Test(groups = "a") void a() {} }
  class BTest { @Test(dependsOnGroups = "a") void b() {} }
  class CTest { @Test void c() {} public static class Inner { @Test void in() {} } }
  class DTest { @Test(dependsOnMethods = "p.CTest.c") void d() {} }
  class ETest { @Test void e() {} }
  class Unlisted { @Test void no() {} })";

std::string withSuite(const std::string& classes, const std::string& suite) {
  return pomFile(
             "<version>3.5.6</version><configuration><suiteXmlFiles><f>all.xml</f></suiteXmlFiles></configuration>") +
         testFile(classes) + "//- all.xml\n" + suite + '\n';
}

TEST(Shards, CutNoChainAndHoldOnlyWhatTheBuildRuns) {
  const ShardPlan plan = Split(pomFile() + testFile(chains)).plan(4);
  EXPECT_THAT(linesOf(plan), UnorderedElementsAre("ATest BTest", "CTest DTest", "ETest", ""));
  EXPECT_THAT(plan.longestChain.links, testing::SizeIs(1));
  EXPECT_THAT(render::shardsText(plan, {}), HasSubstr("More shards will not help"));
}

TEST(Shards, KeepATestWhoseOrderIsWrittenOutUnlessThatIsFreed) {
  const std::string classes = R"(<classes><class name="p.ATest"/><class name="p.ETest"/></classes></test></suite>)";
  for (const char* start : {R"(<suite name="s" preserve-order="true"><test name="t">)",
                            R"(<suite name="s"><test name="t" preserve-order="true">)"}) {
    const Split split(withSuite(chains, start + classes));
    EXPECT_THAT(linesOf(split.plan(2)), ElementsAre("ATest ETest", ""));
    EXPECT_THAT(render::shardsText(split.plan(2), {}), HasSubstr("With --free-order, the limit would be 1 test"));
    EXPECT_THAT(linesOf(split.plan(2, true)), ElementsAre("ATest", "ETest"));
  }
  EXPECT_THAT(linesOf(Split(withSuite(chains, R"(<suite name="s"><test name="t">)" + classes)).plan(2)),
              ElementsAre("ATest", "ETest"));
}

TEST(Shards, BalanceByTimeWithSetUpThatEachShardPaysFor) {
  const Split split(pomFile() + testFile(R"(
    class ATest { @BeforeSuite void grid() {} @BeforeClass void slow() {} @Test void a() {} }
    class BTest { @Test void b() {} } class CTest { @Test void c() {} } class NewTest { @Test void added() {} })") +
                    R"(//- target/surefire-reports/testng-results.xml
<testng-results><suite name="Surefire suite"><test name="Surefire test"><class name="p.ATest">
  <test-method name="grid" status="PASS" is-config="true" duration-ms="1000"/>
  <test-method name="slow" status="PASS" is-config="true" duration-ms="80"/>
  <test-method name="a" status="PASS" duration-ms="10"/></class>
  <class name="p.BTest"><test-method name="b" status="PASS" duration-ms="50"/></class>
  <class name="p.CTest"><test-method name="c" status="PASS" duration-ms="15"/></class></test></suite></testng-results>)");
  const ShardPlan plan = split.plan(2);
  EXPECT_THAT(linesOf(plan), ElementsAre("ATest", "BTest CTest NewTest"));
  EXPECT_THAT(plan.shards, testing::Each(testing::Field(&Shard::cost, 1090)));
  EXPECT_EQ(plan.wholeCost, 1180);
  EXPECT_EQ(plan.bestCost, 1090);
  EXPECT_EQ(plan.testsWithoutDuration, 1U);
}

TEST(Shards, TheBalanceIsWithinFivePercentOfTheBestOnSkewedCosts) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat.
  for (const size_t count : {30, 60, 400}) {
    shards::Costs costs;
    for (size_t unit = 0; unit < count; ++unit)
      costs.units.push_back({.own = static_cast<int64_t>(100'000 / (10 + (random() % 1000)))});
    const shards::Balance balance = shards::balance(costs, 8);
    EXPECT_LE(std::ranges::max(balance.costOfShard) * 100, costs.lowerBound(8) * 105) << count;
    std::vector<int64_t> sums(8);
    for (size_t unit = 0; unit < count; ++unit) sums[balance.shardOfUnit[unit]] += costs.units[unit].own;
    EXPECT_EQ(sums, balance.costOfShard);
  }
}

TEST(Shards, ASavedPlanRunsWhatItLacksOnceAndFollowsNewDependencies) {
  const Split before(pomFile() + testFile("class ATest { @Test void a() {} } class BTest { @Test void b() {} }"
                                          "class CTest { @Test void c() {} }"));
  const Split after(pomFile() + testFile(R"(class ATest { @Test void a() {} } class BTest { @Test void b() {} }
    class CTest { @Test(dependsOnMethods = "p.BTest.b") void c() {} } class NewTest { @Test void added() {} })"));
  const ShardPlan plan = features::getSavedShardPlan(after.sources, render::shardsJson(before.plan(3)));
  const auto testsOf = [&](size_t shard) {
    std::vector<std::string_view> names;
    for (const launch::Job& job : launch::jobsOfShard(after.sources.ofRuns, plan, shard))
      for (const launch::Batch& batch : job.batches)
        for (const NodeIndex index : batch.tests) names.push_back(batch.scope->nodes[index].name());
    return join(names, " ");
  };
  EXPECT_THAT((std::vector{testsOf(0), testsOf(1), testsOf(2)}), ElementsAre("a added", "b c", ""));
}

// Users have plans of this format, so this text must never change.
TEST(Shards, ASavedPlanOfSchemaVersion1IsRead) {
  const ShardPlan plan = shards::readPlan(
      R"({"schemaVersion":1,"tasks":["e2e"],"shards":[{"classes":{"web":["p.A","p.B"]}},{"classes":{}}]})");
  EXPECT_THAT(linesOf(plan), ElementsAre("A B", ""));
  EXPECT_THAT(plan.tasks, ElementsAre("e2e"));
  EXPECT_THROW(shards::readPlan(R"({"schemaVersion":2,"shards":[]})"), UserError);
  EXPECT_THROW(shards::readPlan("[]"), UserError);
}

}  // namespace
}  // namespace afv::test
