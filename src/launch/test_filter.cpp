// Works out which classes and methods to name to a build tool so that the selected tests run, with as little else as
// its way of filtering allows.
#include "launch/test_filter.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "graph/closure.hpp"
#include "graph/digraph.hpp"
#include "launch/set_up.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

constexpr size_t mostMethodsToSpellOut = 9;

bool isRunningTest(const TestNode& node) { return node.kind == NodeKind::Test && node.runs(); }

/// TestNG reads a group to exclude as a pattern.
bool isPlainGroup(std::string_view name) { return name.find_first_of("|()[]{}*+?^$\\") == std::string_view::npos; }

class FilterMaker {
 public:
  FilterMaker(const TestBatch& batch, Filtering filtering)
      : batch_(batch), scope_(*batch.scope), filtering_(filtering), isChosen_(scope_.nodes.size()) {}

  TestFilter make() {
    choose(batch_.selected);
    const std::vector<bool> isNeeded = isChosen_;
    if (scope_.framework == Framework::TestNg) addSetUp();
    if (filtering_ == Filtering::ByDeclaringClass) chooseTestsOfSameName();
    if (filtering_ == Filtering::AfterResolving || filtering_ == Filtering::AfterDiscovery) loadWhatClassesNeed();

    for (const NodeIndex index : inRunningOrder()) {
      const TestNode& node = scope_.nodes[index];
      filter_.tests.push_back(&node);
      if (!isNeeded[index]) filter_.extraTests.push_back(&node);
      name(node.runningClass, node.name());
      if (filtering_ == Filtering::ByDeclaringClass) name(node.method->owner, node.name());
    }
    markWholeClasses();
    findDeselectedSetUp();
    return std::move(filter_);
  }

 private:
  NamedClass& load(const ClassDecl* type) {
    const auto [entry, isNew] = places_.try_emplace(type, filter_.classes.size());
    if (isNew) filter_.classes.push_back({type});
    return filter_.classes[entry->second];
  }

  void name(const ClassDecl* type, std::string_view method) {
    if (named_.emplace(type, method).second) load(type).methods.push_back(method);
  }

  void choose(const std::vector<NodeIndex>& nodes) {
    for (const NodeIndex index : graph::withPrerequisites(scope_, nodes)) {
      if (!isRunningTest(scope_.nodes[index])) continue;
      isChosen_[index] = true;
      load(scope_.nodes[index].runningClass);
    }
  }

  /// The chosen nodes that a refused scope leaves out of its order come last.
  std::vector<NodeIndex> inRunningOrder() const {
    std::vector<NodeIndex> ordered;
    std::vector<bool> isLeft = isChosen_;
    const auto take = [&](NodeIndex index) {
      if (isLeft[index]) ordered.push_back(index);
      isLeft[index] = false;
    };
    std::ranges::for_each(scope_.order, take);
    for (NodeIndex index = 0; index < scope_.nodes.size(); ++index) take(index);
    return ordered;
  }

  void addSetUp() {
    std::vector<const TestNode*> tests;
    for (const NodeIndex index : inRunningOrder()) tests.push_back(&scope_.nodes[index]);
    HashSet<const ClassDecl*> needingATest;
    const std::vector<const TestNode*> setUps = setUpFromOtherClasses(batch_, tests);
    for (const TestNode* setUp : setUps) {
      if (filtering_ == Filtering::AfterDiscovery)
        needingATest.insert(setUp->runningClass);
      else
        load(setUp->runningClass);
    }
    std::vector<NodeIndex> firstTests;
    for (const NodeIndex index : scope_.order)
      if (needingATest.erase(scope_.nodes[index].runningClass) > 0) firstTests.push_back(index);
    if (!firstTests.empty()) choose(firstTests);
    for (const TestNode* setUp : setUps)
      if (!places_.contains(setUp->runningClass)) filter_.lostSetUp.push_back(setUp);
  }

  /// Naming a base class's method runs it in the base class itself, and in all other loaded classes below it.
  void chooseTestsOfSameName() {
    for (std::vector<NodeIndex> sameNamed;; choose(std::exchange(sameNamed, {}))) {
      std::set<std::pair<const ClassDecl*, std::string_view>> patterns;
      for (const NodeIndex index : inRunningOrder()) {
        const TestNode& node = scope_.nodes[index];
        patterns.insert({{node.runningClass, node.name()}, {node.method->owner, node.name()}});
        load(node.method->owner);
      }
      for (NodeIndex index = 0; index < scope_.nodes.size(); ++index) {
        const TestNode& node = scope_.nodes[index];
        if (isChosen_[index] || !isRunningTest(node) || !places_.contains(node.runningClass)) continue;
        const ClassDecl* type = node.method->owner;
        while (type && !patterns.contains({type, node.name()})) type = type->superclass;
        if (type) sameNamed.push_back(index);
      }
      if (sameNamed.empty()) return;
    }
  }

  /// Follows the dependencies of every method of the loaded classes. For that, a class's nodes all need each other.
  void loadWhatClassesNeed() {
    graph::DigraphBuilder links = graph::linksOf(scope_, {.sequences = false});
    links.dropSteps([this](NodeIndex index) { return !scope_.nodes[index].runs(); });
    std::vector<NodeIndex> starts;
    for (NodeIndex index = 0; index < scope_.nodes.size(); ++index) {
      const ClassDecl* type = scope_.nodes[index].runningClass;
      if (places_.contains(type)) starts.push_back(index);
      if (index == 0 || scope_.nodes[index - 1].runningClass != type) continue;
      links.addEdge(index - 1, index);
      links.addEdge(index, index - 1);
    }
    for (const NodeIndex index : reachableSteps(links.build(graph::Direction::ToPrerequisites), starts))
      load(scope_.nodes[index].runningClass);
  }

  void markWholeClasses() {
    for (NamedClass& named : filter_.classes)
      named.isWhole = named.methods.size() > mostMethodsToSpellOut && named.type->nested.empty();
    const auto spellOut = [this](const ClassDecl* type) {
      if (places_.contains(type)) load(type).isWhole = false;
    };
    for (NodeIndex index = 0; index < scope_.nodes.size(); ++index) {
      const TestNode& node = scope_.nodes[index];
      const bool isLeftOut = !isChosen_[index] && (node.runs() || !scope_.suiteFile.empty());
      if (node.kind != NodeKind::Test || !isLeftOut || !places_.contains(node.runningClass)) continue;
      spellOut(node.runningClass);
      if (filtering_ != Filtering::ByDeclaringClass) continue;
      for (const ClassDecl* type = node.method->owner; type; type = type->superclass) spellOut(type);
    }
  }

  void findDeselectedSetUp() {
    HashSet<std::string_view> neededGroups;
    std::vector<const TestNode*> deselected;
    for (NodeIndex index = 0; index < scope_.nodes.size(); ++index) {
      const TestNode& node = scope_.nodes[index];
      const bool isSetUp = node.kind == NodeKind::Config && places_.contains(node.runningClass);
      if (isChosen_[index] || (isSetUp && node.runs() && !node.alwaysRun))
        neededGroups.insert(node.groups.begin(), node.groups.end());
      else if (isSetUp && node.whyNotRun == NotRunReason::NotSelectedBySuite)
        deselected.push_back(&node);
    }
    for (const TestNode* setUp : deselected) {
      const auto group = std::ranges::find_if(
          setUp->groups, [&](std::string_view name) { return isPlainGroup(name) && !neededGroups.contains(name); });
      if (group == setUp->groups.end())
        filter_.extraSetUp.push_back(setUp);
      else
        filter_.excludedSetUp.emplace(*group, setUp);
    }
  }

  const TestBatch& batch_;
  const Scope& scope_;
  Filtering filtering_;
  std::vector<bool> isChosen_;
  TestFilter filter_;
  HashMap<const ClassDecl*, size_t> places_;  ///< In `filter_.classes`.
  std::set<std::pair<const ClassDecl*, std::string_view>> named_;
};

}  // namespace

TestFilter filterOf(const TestBatch& batch, Filtering filtering) { return FilterMaker(batch, filtering).make(); }

void merge(TestFilter& into, const TestFilter& more) {
  into.tests.insert(into.tests.end(), more.tests.begin(), more.tests.end());
  into.extraTests.insert(into.extraTests.end(), more.extraTests.begin(), more.extraTests.end());
  into.lostSetUp.insert(into.lostSetUp.end(), more.lostSetUp.begin(), more.lostSetUp.end());
  into.extraSetUp.insert(into.extraSetUp.end(), more.extraSetUp.begin(), more.extraSetUp.end());
  into.classes.insert(into.classes.end(), more.classes.begin(), more.classes.end());
}

}  // namespace afv::launch
