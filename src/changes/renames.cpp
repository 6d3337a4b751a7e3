// Finds the classes and methods that were renamed or moved. A wrong guess would hide that a test is gone, so each of
// the two must be the other's one best match.

#include "changes/renames.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "changes/likeness.hpp"
#include "support/hash_map.hpp"

namespace afv::changes {
namespace {

constexpr double leastLikenessOfClasses = 0.6;
constexpr double leastLikenessOfMethods = 0.85;
/// A shorter method is much like any other, so it must be unchanged, and get the same data.
constexpr size_t fewestTokensOfEditedMethod = 30;
/// Each is compared with each, which takes too long beyond this.
constexpr size_t mostComparisons = 40'000;

/// Numbers of classes or of steps: the removed ones as `before`, and the added ones as `after`.
using Candidates = Sides<std::vector<uint32_t>>;

struct BestMatch {
  double likeness = 0;
  size_t other = 0;
  bool isAlone = false;

  void offer(double offered, size_t candidate) {
    if (offered > likeness)
      *this = {offered, candidate, true};
    else if (offered == likeness)
      isAlone = false;
  }
};

/// `likeness` is 0 for two that cannot be the same.
std::vector<Sides<uint32_t>> matchesAmong(const Candidates& candidates, const auto& likeness) {
  const auto& [removed, added] = candidates;
  if (removed.size() * added.size() > mostComparisons) return {};
  std::vector<BestMatch> ofRemoved(removed.size());
  std::vector<BestMatch> ofAdded(added.size());
  for (size_t one = 0; one < removed.size(); ++one) {
    for (size_t other = 0; other < added.size(); ++other) {
      const double found = likeness(removed[one], added[other]);
      ofRemoved[one].offer(found, other);
      ofAdded[other].offer(found, one);
    }
  }
  std::vector<Sides<uint32_t>> matches;
  for (size_t one = 0; one < removed.size(); ++one)
    if (const BestMatch& best = ofRemoved[one];
        best.isAlone && ofAdded[best.other].isAlone && ofAdded[best.other].other == one)
      matches.push_back({removed[one], added[best.other]});
  return matches;
}

class RenameFinder {
 public:
  RenameFinder(StepPairs& pairs, const Sides<State>& states)
      : pairs_(pairs), bodies_{Bodies(states.before.read), Bodies(states.after.read)} {}

  bool joinAll() {
    // A class that has kept its simple name comes first, so that a package of any size can be moved.
    joinClasses([](const ClassDecl& type) { return withoutPackage(type.name); });
    joinClasses([](const ClassDecl&) { return 0; });
    joinSteps([](const Step& step) { return step.owner; });
    joinSteps([](const Step& step) { return step.latest().name(); });
    return hasJoined_;
  }

 private:
  /// Only those with the same key are compared.
  void joinClasses(const auto& keyOf) {
    std::map<decltype(keyOf(std::declval<const ClassDecl&>())), Candidates> byKey;
    for (ClassNumber number = 0; number < pairs_.classes().size(); ++number) {
      const RunningClass& type = pairs_.classes()[number];
      const auto isUnseen = [&](StepNumber step) { return pairs_.steps()[step].isUnseen; };
      if ((type.before == nullptr) == (type.after == nullptr) || std::ranges::any_of(type.steps, isUnseen)) continue;
      Candidates& candidates = byKey[keyOf(type.latest())];
      (type.after ? candidates.after : candidates.before).push_back(number);
    }
    const auto likeness = [&](ClassNumber removed, ClassNumber added) {
      return likenessOfClasses(pairs_.classes()[removed], pairs_.classes()[added]);
    };
    for (const auto& [key, candidates] : byKey) {
      for (const auto& [removed, added] : matchesAmong(candidates, likeness)) {
        pairs_.joinClasses(removed, added);
        hasJoined_ = true;
      }
    }
  }

  void joinSteps(const auto& keyOf) {
    std::map<decltype(keyOf(Step())), Candidates> byKey;
    for (StepNumber number = 0; number < pairs_.steps().size(); ++number) {
      const Step& step = pairs_.steps()[number];
      if ((step.before == nullptr) == (step.after == nullptr) || step.isUnseen) continue;
      if (!step.latest().method || step.latest().isContext) continue;
      Candidates& candidates = byKey[keyOf(step)];
      (step.after ? candidates.after : candidates.before).push_back(number);
    }
    const auto likeness = [&](StepNumber removed, StepNumber added) {
      return likenessOfSteps(pairs_.steps()[removed], pairs_.steps()[added]);
    };
    for (const auto& [key, candidates] : byKey) {
      for (const auto& [removed, added] : matchesAmong(candidates, likeness)) {
        pairs_.joinSteps(removed, added);
        hasJoined_ = true;
      }
    }
  }

  double likenessOfClasses(const RunningClass& removed, const RunningClass& added) {
    HashSet<std::string_view> names;
    for (const StepNumber step : removed.steps) names.insert(pairs_.steps()[step].latest().name());
    const auto isShared = [&](StepNumber step) { return names.contains(pairs_.steps()[step].latest().name()); };
    const auto shared = static_cast<size_t>(std::ranges::count_if(added.steps, isShared));
    if (2 * shared < std::min(removed.steps.size(), added.steps.size())) return 0;
    const Body& before = bodies_.before.blockAfter({removed.before->file, removed.before->nameSpan});
    const Body& after = bodies_.after.blockAfter({added.after->file, added.after->nameSpan});
    // A class that only inherits its tests has nothing but its name to go by.
    if (before.pairs.empty() && after.pairs.empty())
      return withoutPackage(removed.before->name) == withoutPackage(added.after->name) ? 1 : 0;
    const double likeness = likenessOf(before, after);
    return likeness >= leastLikenessOfClasses ? likeness : 0;
  }

  double likenessOfSteps(const Step& removed, const Step& added) {
    if (removed.before->kind != added.after->kind) return 0;
    // Two classes may well inherit one method, and then it has not moved.
    if (removed.owner != added.owner && (removed.before->isInherited() || added.after->isInherited())) return 0;
    const Body& before = bodies_.before.blockAfter(locationOf(*removed.before->method));
    const Body& after = bodies_.after.blockAfter(locationOf(*added.after->method));
    const double likeness = likenessOf(before, after);
    if (before.pairs.size() >= fewestTokensOfEditedMethod) return likeness >= leastLikenessOfMethods ? likeness : 0;
    const bool hasSameData =
        removed.before->dataProvider == added.after->dataProvider && removed.before->params == added.after->params;
    return likeness == 1 && hasSameData ? 1 : 0;
  }

  StepPairs& pairs_;
  Sides<Bodies> bodies_;
  bool hasJoined_ = false;
};

}  // namespace

bool joinRenamed(StepPairs& pairs, const Sides<State>& states) { return RenameFinder(pairs, states).joinAll(); }

}  // namespace afv::changes
