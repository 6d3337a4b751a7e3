// Finds the tests that have changed places. Only those that run on both sides are looked at, so a test that comes or
// goes moves no other. The order within each class is compared first, and then that of what is left.

#include "changes/order.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "changes/staying.hpp"
#include "model/partial_order.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"

namespace afv::changes {
namespace {

/// What the doubts of some scopes leave certain.
struct Certainty {
  bool doubtsAll = false;
  bool doubtsBetweenClasses = false;
  HashSet<const ClassDecl*> doubtedClasses;

  void add(const Scope& scope) {
    for (const OrderDoubt& doubt : scope.orderDoubts) {
      doubtsAll = doubtsAll || doubt.touchesAll();
      doubtsBetweenClasses = doubtsBetweenClasses || doubt.isBetweenClasses;
      doubtedClasses.insert(doubt.classes.begin(), doubt.classes.end());
    }
  }
  bool isCertainOf(const Step& step) const {
    return !doubtsAll && !doubtedClasses.contains(step.before->runningClass) &&
           !doubtedClasses.contains(step.after->runningClass);
  }
};

/// Tests in their later order.
struct Sequence {
  std::vector<StepNumber> steps;
  std::vector<Placed> places;

  void add(StepNumber step, Placed place) {
    steps.push_back(step);
    places.push_back(place);
  }
};

/// Whether the build or a suite says in which order the classes run.
bool fixesOrderOfClasses(const Run& run, const Scope& scope) {
  if (!scope.parallel.empty()) return false;
  if (!scope.suiteFile.empty()) return true;
  return std::ranges::none_of(scope.orderDoubts, &OrderDoubt::isBetweenClasses) && run.task->unknowns.empty();
}

class OrderFinder {
 public:
  explicit OrderFinder(Comparison& comparison)
      : comparison_(comparison), steps_(comparison.pairs.steps()), isCompared_(steps_.size()) {
    for (const LinkChange& link : comparison.links)
      for (const Step& step : link.dependents) relinked_.insert(step.after);
    for (const Analysis* analysis : {comparison.analyses.before, comparison.analyses.after})
      for (const Scope& scope : analysis->scopes) ofModules_.add(scope);
  }

  void add(const RunPair& pair) {
    Sequence whole;
    Certainty certainty;
    // The `<test>`s of a suite follow each other, so each gets a range of places.
    HashMap<const Context*, uint32_t> firstPlaces;
    uint32_t place = 0;
    for (const Context& context : pair.before->contexts)
      firstPlaces[&context] = std::exchange(place, place + context.scope->order.size());
    for (const auto& [before, after] : pair.contexts) {
      Certainty own;
      for (const Scope* scope : {before->scope, after->scope}) own.add(*scope);
      const Sequence sequence = sequenceOf(*before, *after);
      if (hasPartialOrder(*before->scope) != hasPartialOrder(*after->scope)) continue;
      const Sequence kept = compareWithinClasses(sequence, own);
      if (!fixesOrderOfClasses(*pair.before, *before->scope) || !fixesOrderOfClasses(*pair.after, *after->scope))
        continue;
      for (const Scope* scope : {before->scope, after->scope}) certainty.add(*scope);
      for (size_t index = 0; index < kept.steps.size(); ++index)
        whole.add(kept.steps[index],
                  {firstPlaces[before] + kept.places[index].formerPlace, kept.places[index].isSuspect});
    }
    compareAmongClasses(whole, certainty);
  }

  /// Tests that no run has on both sides are compared as the scopes of the modules order them. The order does not
  /// matter to one that starts or stops running, or never runs.
  void addRest(const Analysis& before, const Analysis& after) {
    for (const RunningChange& change : comparison_.running)
      if (change.stays.empty() && (change.left.empty() || change.entered.empty()))
        isCompared_[*comparison_.pairs.find(*change.step.after)] = true;
    HashMap<StepNumber, uint32_t> places;
    for (const Scope& scope : before.scopes) {
      if (hasPartialOrder(scope)) continue;
      for (const StepNumber step : orderOf(scope))
        if (!isCompared_[step] && isKeptInClass(step) && steps_[step].after->whyLeftOut == LeftOutReason::None)
          places.emplace(step, places.size());
    }
    Sequence sequence;
    for (const Scope& scope : after.scopes)
      if (!places.empty() && !hasPartialOrder(scope)) addInOrder(orderOf(scope), places, sequence);
    compareWithinClasses(sequence, ofModules_);
  }

  /// Only the methods of one kind can change places.
  std::map<ConfigKind, Sequence> sequencesOfSetUp(const Analysis& before, const Analysis& after) const {
    std::map<ConfigKind, HashMap<StepNumber, uint32_t>> places;
    for (const auto& [kind, step] : setUpCallsOf(before)) places[kind].emplace(step, places[kind].size());
    std::map<ConfigKind, Sequence> sequences;
    for (const auto& [kind, step] : setUpCallsOf(after))
      if (const auto former = places[kind].find(step); former != places[kind].end())
        sequences[kind].add(step, {former->second, isSuspect(steps_[step])});
    return sequences;
  }

  void addSetUp(const std::map<ConfigKind, Sequence>& sequences) {
    for (const auto& [kind, sequence] : sequences) compareWithinClasses(sequence, ofModules_);
  }

  /// A test may have moved in several runs. The most certain account is kept.
  void finish() {
    std::ranges::stable_sort(comparison_.moves, {}, [](const Move& move) { return !move.isCertain; });
    dropRepeats(comparison_.moves, [](const Move& move) { return move.step.after; });
  }

 private:
  std::vector<StepNumber> orderOf(const Scope& scope) const {
    std::vector<StepNumber> steps;
    for (const NodeIndex node : scope.order)
      if (const std::optional<StepNumber> step = comparison_.pairs.find(scope.nodes[node])) steps.push_back(*step);
    return steps;
  }

  bool isKeptInClass(StepNumber step) const { return steps_[step].isKeptTest() && !hasChangedClass(steps_[step]); }

  /// The first call of each configuration method in each of its roles. One that is for some groups only follows their
  /// tests.
  std::vector<std::pair<ConfigKind, StepNumber>> setUpCallsOf(const Analysis& analysis) const {
    std::vector<std::pair<ConfigKind, StepNumber>> calls;
    for (const Scope& scope : analysis.scopes) {
      if (hasPartialOrder(scope)) continue;
      HashSet<const ConfigRole*> called;
      for (const auto& [node, kind] : scope.lifecycle) {
        const ConfigRole* role = kind ? scope.nodes[node].findRole(*kind) : nullptr;
        if (!role || !role->forGroups.empty() || !called.insert(role).second) continue;
        const StepNumber step = *comparison_.pairs.find(scope.nodes[node]);
        if (steps_[step].before && steps_[step].after && !steps_[step].isKeptTest() && !hasChangedClass(steps_[step]))
          calls.emplace_back(*kind, step);
      }
    }
    return calls;
  }

  bool hasChangedClass(const Step& step) const {
    return step.before->runningClass != comparison_.pairs.classes()[step.owner].before;
  }

  bool isSuspect(const Step& step) const {
    return step.before->priority != step.after->priority || step.before->id != step.after->id ||
           relinked_.contains(step.after);
  }

  void addInOrder(std::span<const StepNumber> order, HashMap<StepNumber, uint32_t>& formerPlaces,
                  Sequence& sequence) const {
    for (const StepNumber step : order) {
      const auto former = formerPlaces.find(step);
      if (former == formerPlaces.end()) continue;
      sequence.add(step, {former->second, isSuspect(steps_[step])});
      formerPlaces.erase(former);
    }
  }

  Sequence sequenceOf(const Context& before, const Context& after) {
    HashMap<StepNumber, uint32_t> places(2 * before.order.size());
    for (const StepNumber step : before.order)
      if (isKeptInClass(step)) places.emplace(step, places.size());
    Sequence sequence;
    addInOrder(after.order, places, sequence);
    for (const StepNumber step : sequence.steps) isCompared_[step] = true;
    return sequence;
  }

  std::vector<Move> movesIn(const Sequence& sequence, const Certainty& certainty) const {
    const std::vector<bool> stays = whichStay(sequence.places);
    std::vector<Move> moves;
    size_t last = 0;
    size_t next = 0;
    for (size_t index = 0; index < stays.size(); ++index) {
      while (next < stays.size() && (next <= index || !stays[next])) ++next;
      if (stays[index]) {
        last = index;
        continue;
      }
      // If it had passed neither of its neighbours, it would have stayed too.
      const bool isEarlier =
          next < stays.size() && sequence.places[next].formerPlace < sequence.places[index].formerPlace;
      const Step& step = steps_[sequence.steps[index]];
      const Step& passed = steps_[sequence.steps[isEarlier ? next : last]];
      moves.push_back({step, passed, isEarlier, certainty.isCertainOf(step) && certainty.isCertainOf(passed)});
    }
    return moves;
  }

  /// Returns the tests that have kept their places.
  Sequence compareWithinClasses(const Sequence& sequence, const Certainty& certainty) {
    if (std::ranges::is_sorted(sequence.places, {}, &Placed::formerPlace)) return sequence;
    std::map<ClassNumber, Sequence> byClass;
    for (size_t index = 0; index < sequence.steps.size(); ++index)
      byClass[steps_[sequence.steps[index]].owner].add(sequence.steps[index], sequence.places[index]);
    HashSet<const TestNode*> moved;
    for (const auto& [owner, ofClass] : byClass) {
      for (const Move& move : movesIn(ofClass, certainty)) {
        comparison_.moves.push_back(move);
        moved.insert(move.step.after);
      }
    }
    Sequence kept;
    for (size_t index = 0; index < sequence.steps.size(); ++index)
      if (!moved.contains(steps_[sequence.steps[index]].after)) kept.add(sequence.steps[index], sequence.places[index]);
    return kept;
  }

  void compareAmongClasses(const Sequence& sequence, const Certainty& certainty) {
    std::vector<Move> moves = movesIn(sequence, certainty);
    if (moves.empty()) return;
    HashMap<ClassNumber, size_t> staying;
    for (const StepNumber step : sequence.steps) ++staying[steps_[step].owner];
    for (const Move& move : moves) --staying[move.step.owner];
    for (Move& move : moves) {
      move.isWithClass = staying[move.step.owner] == 0;
      move.isCertain = move.isCertain && !certainty.doubtsBetweenClasses;
    }
    append(comparison_.moves, std::move(moves));
  }

  Comparison& comparison_;
  const std::vector<Step>& steps_;
  std::vector<bool> isCompared_;
  Certainty ofModules_;
  HashSet<const TestNode*> relinked_;
};

}  // namespace

void compareOrder(std::span<const RunPair> runs, Comparison& comparison) {
  OrderFinder finder(comparison);
  const Background<std::map<ConfigKind, Sequence>> ofSetUp(
      [&] { return finder.sequencesOfSetUp(*comparison.analyses.before, *comparison.analyses.after); });
  for (const RunPair& pair : runs)
    if (pair.before && pair.after) finder.add(pair);
  finder.addRest(*comparison.analyses.before, *comparison.analyses.after);
  finder.addSetUp(ofSetUp.get());
  finder.finish();
}

}  // namespace afv::changes
