// The text of `split`.
#include "render/terminal/shards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "render/terminal/terminal_text.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

std::string costText(const ShardPlan& plan, int64_t cost) {
  return plan.hasDurations ? results::formatDuration(cost) : counted(static_cast<size_t>(cost), "test");
}

std::string someClassesOf(std::span<const ShardClass> classes, size_t most) {
  std::vector<std::string_view> names;
  for (const ShardClass& type : classes.first(std::min(most, classes.size())))
    names.push_back(withoutPackage(type.name));
  return join(names, ", ") + (classes.size() > most ? fmt::format(" and {} more", classes.size() - most) : "");
}

void addShards(TerminalText& text, const ShardPlan& plan) {
  const size_t numberWidth = fmt::format("{0}/{0}", plan.shards.size()).size();
  size_t costWidth = 0;
  for (const Shard& shard : plan.shards) costWidth = std::max(costWidth, costText(plan, shard.cost).size());
  for (size_t index = 0; index < plan.shards.size(); ++index) {
    const Shard& shard = plan.shards[index];
    text.add(fmt::format("  {:>{}}  ", fmt::format("{}/{}", index + 1, plan.shards.size()), numberWidth), Ink::Bold);
    text.add(fmt::format("{:>{}}  ", costText(plan, shard.cost), costWidth));
    const std::string tests = plan.hasDurations ? counted(shard.tests.size(), "test") + " of " : "";
    if (!shard.classes.empty()) text.add(cutToWidth(tests + someClassesOf(shard.classes, 2), text.room()), Ink::Dim);
    text.endLine();
  }
}

constexpr size_t mostLinks = 5;

void addSomeLinks(TerminalText& text, std::span<const std::string> links) {
  for (const std::string& link : links.first(std::min(links.size(), mostLinks)))
    text.add("  ").addWrapped(link, Ink::Dim).endLine();
  if (links.size() > mostLinks)
    text.add(fmt::format("  and {}", counted(links.size() - mostLinks, "more link")), Ink::Dim).endLine();
}

void addLongestChain(TerminalText& text, const ShardPlan& plan) {
  const LongestChain& chain = plan.longestChain;
  const std::string_view effect = chain.cost >= plan.bestCost
                                      ? "More shards will not help, because these must stay together"
                                      : "With more shards, these would be the largest, because they must stay together";
  text.startParagraph().addWrapped(fmt::format("{} ({}):", effect, costText(plan, chain.cost))).endLine();
  text.add("  ").addWrapped(someClassesOf(chain.classes, mostLinks), Ink::Bold).endLine();
  addSomeLinks(text, chain.links);
}

}  // namespace

std::string shardsText(const ShardPlan& plan, Terminal terminal) {
  TerminalText text(terminal);
  addShards(text, plan);
  const int64_t slowest = std::ranges::max_element(plan.shards, {}, &Shard::cost)->cost;
  text.startParagraph()
      .addWrapped(fmt::format("The largest shard has {} of {}. No plan can get below {}.", costText(plan, slowest),
                              costText(plan, plan.wholeCost), costText(plan, plan.bestCost)))
      .endLine();
  if (!plan.longestChain.classes.empty()) addLongestChain(text, plan);
  if (!plan.hiddenDependencies.empty()) {
    text.startParagraph().addWrapped("Tests with a hidden dependency stay in one shard:").endLine();
    addSomeLinks(text, plan.hiddenDependencies);
  }
  text.startParagraph();
  if (plan.bestCostInFreeOrder && *plan.bestCostInFreeOrder < plan.bestCost)
    text.addWrapped(
            fmt::format("With --free-order, the limit would be {}. Use it if no class relies on those before it.",
                        costText(plan, *plan.bestCostInFreeOrder)))
        .endLine();
  if (!plan.hasDurations)
    text.addWrapped(
            "The shards are balanced by the number of tests. To balance them by time, name the reports of an earlier "
            "run with --reports.",
            Ink::Dim)
        .endLine();
  else if (plan.testsWithoutDuration > 0)
    text.addWrapped(fmt::format("The reports have no time for {}, so the average of the others is used.",
                                counted(plan.testsWithoutDuration, "test")),
                    Ink::Dim)
        .endLine();
  return text.take();
}

}  // namespace afv::render
