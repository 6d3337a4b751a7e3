// Finds the test that each `dependsOnMethods` entry is scheduled after, as TestNG's
// `DependencyMap.getMethodDependingOn` does.

#include "frameworks/testng/order/entry_waits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "support/containers.hpp"

namespace afv::testng {
namespace {

/// With more tests to pick from than this, an entry is a doubt without being tried.
constexpr size_t mostOptions = 200;

class EntryWaitFinder {
 public:
  EntryWaitFinder(const RunSettings& settings, const StepTable& table, const Matcher& matcher, Assessment& assessment,
                  Choices& choices)
      : settings_(settings), table_(table), matcher_(matcher), assessment_(assessment), choices_(choices) {}

  std::vector<EntryWait> find(const Dependencies& dependencies) {
    std::span<const MethodLink> rest = dependencies.links;
    for (StepNumber step = 0; step < table_.steps.size(); ++step) {
      size_t count = 0;
      while (count < rest.size() && rest[count].to == step) ++count;
      if (table_.steps[step].isScheduled() && table_.definitionOf(step).isTest()) addWaits(step, rest.first(count));
      rest = rest.subspan(count);
    }
    return std::move(waits_);
  }

 private:
  /// The tests of exactly this class and name, unless none of them is scheduled.
  std::span<const StepNumber> scheduledExactly(Query query) {
    const auto named = query.isQualified ? matcher_.exactly(query) : std::span<const StepNumber>();
    if (std::ranges::none_of(named, [&](StepNumber test) { return table_.steps[test].isScheduled(); })) return {};
    return named;
  }

  /// The matches of all the test's entries, anywhere in the plan.
  std::vector<StepNumber> allMatches(StepNumber test) {
    std::vector<StepNumber> all;
    for (const Entry& entry : table_.definitionOf(test).neededMethods) {
      // Many subclasses each have a copy of an inherited test, and listing those for each of them would be quadratic.
      const bool isCommon = matcher_.exactly(queryOf(entry)).size() > mostOptions;
      if (!isCommon)
        std::ranges::copy(matcher_.find(test, entry, Matcher::Within::WholePlan).steps, std::back_inserter(all));
      if (isCommon || all.size() > mostOptions) {
        assessment_.doubt(doubtAbout(test));
        return {};
      }
    }
    sortWithoutRepeats(all);
    return all;
  }

  std::string doubtAbout(StepNumber test) const {
    return fmt::format(
        "{} depends on a pattern, or on a test that is overridden or missing. For that entry TestNG waits for just one "
        "of its prerequisites, so it may run before another.",
        table_.labelOf(test));
  }

  /// Old releases take a test of the waiter's declaring class, or of a class below that, from the waiter's instance.
  void keepOwnCopies(EntryWait& wait) const {
    if (wait.named.empty() || !reflection::inheritsFrom(table_.definitionOf(wait.named.front()).owner(),
                                                        table_.definitionOf(wait.waiter).owner()))
      return;
    const std::span<const StepNumber> own =
        std::ranges::equal_range(wait.named, table_.steps[wait.waiter].classIndex, {},
                                 [&](StepNumber test) { return table_.steps[test].classIndex; });
    wait.isWithinClass = std::ranges::any_of(own, [&](StepNumber test) { return table_.steps[test].isScheduled(); });
    if (wait.isWithinClass) wait.named = own;
  }

  /// TestNG tries the exact name, then the matches of all entries, and then the name in the running class.
  void addWaits(StepNumber test, std::span<const MethodLink> links) {
    std::optional<std::vector<StepNumber>> options;
    for (const Entry& entry : table_.definitionOf(test).neededMethods) {
      const auto own = std::ranges::equal_range(links, &entry, {}, &MethodLink::entry);
      if (!entry.isKnown) continue;
      Query query = queryOf(entry);
      if (settings_.release.schedulesBareNames() && matcher_.exactly({{}, query.name, false}).size() > 1)
        assessment_.doubt(fmt::format("TestNG {} lets {} wait for any one of the tests named {}.",
                                      settings_.release.version(), table_.labelOf(test), query.name));
      EntryWait wait{.waiter = test, .named = scheduledExactly(query)};
      if (wait.named.empty() && settings_.release.schedulesPatterns()) {
        if (!options) options = allMatches(test);
        wait.options = *options;
      }
      query.owner = table_.classOf(test).type().name;
      if (wait.named.empty() && wait.options.empty() && settings_.release.triesRunningClass())
        wait.named = scheduledExactly(query);
      if (settings_.release.wantsSameInstance()) keepOwnCopies(wait);
      const bool isDropped = wait.options.empty() && table_.definitionOf(test).ignoresMissing;
      for (const MethodLink& link : own)
        if (wait.named.empty() && !isDropped && link.isDrawn && table_.steps[link.from].isScheduled())
          wait.declared.push_back(link.from);
      if (wait.options.size() == 1) wait.declared = wait.options;
      if (wait.options.size() > 1) wait.choice = choices_.add(wait.options.size(), doubtAbout(test));
      waits_.push_back(std::move(wait));
    }
  }

  const RunSettings& settings_;
  const StepTable& table_;
  const Matcher& matcher_;
  Assessment& assessment_;
  Choices& choices_;
  std::vector<EntryWait> waits_;
};

}  // namespace

std::vector<EntryWait> findEntryWaits(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                                      const Dependencies& dependencies, Assessment& assessment, Choices& choices) {
  return EntryWaitFinder(settings, table, matcher, assessment, choices).find(dependencies);
}

}  // namespace afv::testng
