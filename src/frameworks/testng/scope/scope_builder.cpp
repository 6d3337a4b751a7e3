// Turns a finished plan into the nodes, edges and order of a Scope, which is all that the rest of the program sees.

#include "frameworks/testng/scope/scope_builder.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>

#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/scope/step_node.hpp"
#include "frameworks/testng/scope/suite_settings.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

constexpr NodeIndex noNode = UINT32_MAX;

class ScopeBuilder {
 public:
  ScopeBuilder(const TestngPlan& plan, Detail detail, const HashSet<const ClassDecl*>* wholeClasses)
      : plan_(plan),
        table_(plan.table),
        dependencies_(plan.dependencies),
        detail_(detail),
        wholeClasses_(wholeClasses),
        nodeOf_(table_.steps.size(), noNode) {}

  Scope build(Timeline timeline) {
    describeScope();
    addNodes();
    addEdges();
    addGroups();
    if (detail_ != Detail::Faults) addOrder(std::move(timeline));
    scope_.orderDoubts = plan_.assessment.doubts();
    return std::move(scope_);
  }

 private:
  void describeScope() {
    const RunSettings& settings = plan_.context.settings;
    scope_.name = settings.name;
    scope_.frameworkVersion = settings.release.version();
    scope_.module = settings.modulePath;
    scope_.parallel = settings.options.parallel;
    if (!settings.suiteTest) return;
    scope_.suiteFile = settings.suiteTest->file->path;
    if (detail_ != Detail::Faults) scope_.suite = suiteSettingsOf(*settings.suiteTest);
  }

  /// For faults alone, it is enough to have a test of each class and the dependencies that can cross classes.
  std::vector<bool> wantedSteps() const {
    const bool wantsAll = detail_ != Detail::Faults;
    std::vector<bool> isWanted(table_.steps.size(), wantsAll);
    if (wantsAll) return isWanted;
    for (const RunningClass& running : table_.classes) {
      const bool isWhole = wholeClasses_ && wholeClasses_->contains(&running.type());
      for (const StepNumber test : running.tests()) isWanted[test] = isWhole || test == running.firstTest;
    }
    for (const MethodLink& link : dependencies_.links)
      if (table_.steps[link.from].classIndex != table_.steps[link.to].classIndex)
        isWanted[link.from] = isWanted[link.to] = true;
    for (const AwaitedGroup& awaited : dependencies_.groups)
      for (const auto* steps : {&awaited.members, &awaited.dependents})
        for (const StepNumber step : *steps) isWanted[step] = true;
    return isWanted;
  }

  void addNodes() {
    const std::vector<bool> isWanted = wantedSteps();
    scope_.nodes.reserve(static_cast<size_t>(std::ranges::count(isWanted, true)) + dependencies_.unmatched.size());
    std::vector<const RunningClass*> classes;
    classes.reserve(table_.classes.size());
    for (const RunningClass& running : table_.classes) classes.push_back(&running);
    std::ranges::stable_sort(classes, {}, &RunningClass::position);
    for (const RunningClass* running : classes) {
      std::vector<StepNumber> steps;
      for (StepNumber step = running->firstTest; step < running->end; ++step)
        if (isWanted[step]) steps.push_back(step);
      addClass(*running, std::move(steps));
    }
  }

  /// Bases first, and then as written. Of the steps that share a name, a running test stands for all.
  void addClass(const RunningClass& running, std::vector<StepNumber> steps) {
    const auto depthOf = [&](StepNumber step) { return table_.definitionOf(step).ownerFacts->depth; };
    const auto preferenceFor = [&](StepNumber step) {
      return std::tuple(table_.steps[step].state == Step::State::Runs, table_.definitionOf(step).isTest(),
                        depthOf(step));
    };
    std::ranges::stable_sort(steps, {}, [&](StepNumber step) {
      return std::pair(depthOf(step), table_.definitionOf(step).method->nameSpan.line);
    });
    HashMap<std::string_view, StepNumber> stepOf(steps.size() * 2);
    for (const StepNumber step : steps) {
      const auto [known, isNew] = stepOf.emplace(table_.definitionOf(step).name(), step);
      nodeOf_[step] = isNew ? static_cast<NodeIndex>(scope_.nodes.size()) : nodeOf_[known->second];
      if (isNew) {
        scope_.nodes.push_back(drawStep(table_, step, detail_));
      } else if (preferenceFor(step) > preferenceFor(known->second)) {
        scope_.nodes[nodeOf_[step]] = drawStep(table_, step, detail_);
        known.value() = step;
      }
    }
    for (const StepNumber step : steps) {
      TestNode& node = scope_.nodes[nodeOf_[step]];
      addRoleOf(table_, step, node);
      const Definition& definition = table_.definitionOf(step);
      if (detail_ != Detail::Faults && definition.isTest() && definition.method != node.method)
        node.addOverload(*definition.method);
    }
    addStubs(running, stepOf);
  }

  /// A stub is the node that stands for what an unmatched entry names.
  void addStubs(const RunningClass& running, const HashMap<std::string_view, StepNumber>& stepOf) {
    HashMap<std::string_view, NodeIndex> stubOf;
    auto stub = std::ranges::lower_bound(dependencies_.unmatched, running.firstTest, {}, &UnmatchedEntry::dependent);
    for (; stub != dependencies_.unmatched.end() && stub->dependent < running.end; ++stub) {
      const Entry& entry = *stub->entry;
      if (nodeOf_[stub->dependent] == noNode) continue;
      // TestNG's matcher never finds the method that asks.
      if (TestNode& dependent = scope_.nodes[nodeOf_[stub->dependent]]; dependent.name() == entry.text)
        dependent.selfDependency = entry.location;
      if (stepOf.contains(entry.text)) continue;
      const auto [node, isNew] = stubOf.emplace(entry.text, static_cast<NodeIndex>(scope_.nodes.size()));
      if (isNew)
        scope_.nodes.push_back({.id = {running.type().name, entry.text},
                                .kind = NodeKind::Stub,
                                .whyNotRun = stub->isUnknown ? NotRunReason::Unknown : NotRunReason::NotFound,
                                .runningClass = &running.type(),
                                .location = entry.location});
      addEdge(node->second, nodeOf_[stub->dependent], entry);
    }
  }

  void addEdge(NodeIndex from, NodeIndex to, const Entry& entry) {
    if (from != to && drawn_.insert((uint64_t{from} << 32U) ^ to).second)
      scope_.edges.push_back({from, to, Edge::Kind::Dependency, entry.location});
  }

  /// An overload that does not run must not lend its dependencies to one that does.
  bool speaksForNode(StepNumber step) const {
    return table_.steps[step].state == Step::State::Runs || !scope_.nodes[nodeOf_[step]].runs();
  }

  void addEdges() {
    for (const MethodLink& link : dependencies_.links) {
      if (!link.isDrawn || nodeOf_[link.from] == noNode || nodeOf_[link.to] == noNode || !speaksForNode(link.to))
        continue;
      if (link.from == link.to) scope_.nodes[nodeOf_[link.to]].selfDependency = link.entry->location;
      addEdge(nodeOf_[link.from], nodeOf_[link.to], *link.entry);
    }
  }

  void addGroups() {
    for (const AwaitedGroup& awaited : dependencies_.groups) {
      GroupDependency drawn{.group = awaited.name};
      for (const StepNumber member : awaited.members) {
        if (!speaksForNode(member) || (!drawn.members.empty() && drawn.members.back() == nodeOf_[member])) continue;
        drawn.members.push_back(nodeOf_[member]);
        if (detail_ != Detail::Faults)
          scope_.nodes[nodeOf_[member]].memberships.push_back(membershipOf(table_, member, awaited.name));
      }
      for (size_t i = 0; i < awaited.dependents.size(); ++i) {
        const NodeIndex node = nodeOf_[awaited.dependents[i]];
        if (!speaksForNode(awaited.dependents[i]) || (!drawn.dependents.empty() && drawn.dependents.back() == node))
          continue;
        drawn.dependents.push_back(node);
        drawn.origins.push_back(awaited.origins[i]->location);
      }
      std::ranges::sort(drawn.members);
      if (!drawn.dependents.empty()) scope_.groupDependencies.push_back(std::move(drawn));
    }
  }

  /// Suite methods of classes that only another `<test>` has get nodes here too, class by class.
  void addNodesOfOtherTests(std::span<const SuiteMethod> before, std::span<const SuiteMethod> after) {
    std::map<StepId, SuiteMethod> others;
    for (const auto methods : {before, after})
      for (const SuiteMethod& method : methods)
        if (method.plan != &plan_) others.emplace(idOfSuiteMethod(method), method);
    if (others.empty()) return;
    for (NodeIndex node = 0; node < scope_.nodes.size(); ++node)
      if (others.erase(scope_.nodes[node].id) > 0) nodesOfOtherTests_.emplace(scope_.nodes[node].id, node);
    for (const auto& [id, method] : others) {
      nodesOfOtherTests_.emplace(id, static_cast<NodeIndex>(scope_.nodes.size()));
      scope_.nodes.push_back(drawStep(method.plan->table, method.step, detail_));
    }
  }

  static StepId idOfSuiteMethod(const SuiteMethod& method) {
    return {method.plan->table.classOf(method.step).type().name, method.plan->table.definitionOf(method.step).name()};
  }

  void addSuiteMethods(std::span<const SuiteMethod> methods) {
    for (const SuiteMethod& method : methods) {
      const bool isOfOtherTest = method.plan != &plan_;
      const NodeIndex node = isOfOtherTest ? nodesOfOtherTests_.at(idOfSuiteMethod(method)) : nodeOf_[method.step];
      if (isOfOtherTest) addRoleOf(method.plan->table, method.step, scope_.nodes[node]);
      scope_.lifecycle.push_back(callOf(method.plan->table, method.step, node));
    }
  }

  void addOrder(Timeline timeline) {
    TestOrder& order = timeline.tests;
    std::vector<bool> isListed(scope_.nodes.size());
    for (size_t place = 0; place < order.steps.size(); ++place) {
      const StepNumber step = order.steps[place];
      if (table_.steps[step].state != Step::State::Runs || isListed[nodeOf_[step]]) continue;
      isListed[nodeOf_[step]] = true;
      scope_.order.push_back(nodeOf_[step]);
      if (!order.reasons.empty()) scope_.orderReasons.push_back(std::move(order.reasons[place]));
    }
    addNodesOfOtherTests(timeline.beforeSuite, timeline.afterSuite);
    addSuiteMethods(timeline.beforeSuite);
    for (const StepNumber step : timeline.calls) scope_.lifecycle.push_back(callOf(table_, step, nodeOf_[step]));
    addSuiteMethods(timeline.afterSuite);
  }

  const TestngPlan& plan_;
  const StepTable& table_;
  const Dependencies& dependencies_;
  Detail detail_;
  const HashSet<const ClassDecl*>* wholeClasses_;
  Scope scope_;
  std::vector<NodeIndex> nodeOf_;
  HashSet<uint64_t> drawn_;  ///< The two nodes of each edge, in one number.
  std::map<StepId, NodeIndex> nodesOfOtherTests_;
};

}  // namespace

Scope buildScope(const TestngPlan& plan, Timeline timeline, Detail detail,
                 const HashSet<const ClassDecl*>* wholeClasses) {
  return ScopeBuilder(plan, detail, wholeClasses).build(std::move(timeline));
}

}  // namespace afv::testng
