#include "frameworks/testng/plan/scope_builder.hpp"

#include <algorithm>
#include <map>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "frameworks/testng/order/lifecycle.hpp"
#include "frameworks/testng/order/order.hpp"

namespace afv::testng {
namespace {

constexpr NodeIndex noNode = UINT32_MAX;

TestNode drawStep(const Plan& plan, StepIndex step) {
  const Definition& definition = plan.definitionOf(step);
  const RunningClass& running = plan.classOf(step);
  TestNode node{.id = {running.type().name, definition.name()},
                .kind = definition.isTest() ? NodeKind::Test : NodeKind::Config,
                .whyNotRun = plan.steps[step].whyNotRun,
                .runningClass = &running.type(),
                .method = definition.method,
                .location = locationOf(*definition.method),
                .description = definition.description,
                .priority = definition.priority,
                .alwaysRun = definition.alwaysRun,
                .ignoresMissingDependencies = definition.ignoresMissing};
  if (plan.context.detail == Detail::Faults) return node;
  node.groups = plan.groupsOf(step);
  for (const Value& name : valuesOf(findTestng(definition.method->annotations, "Parameters"), "value"))
    node.params.emplace_back(name.text);
  if (definition.isTest())
    if (const Value* provider = providerRequestOf(definition, *running.facts).name) node.dataProvider = provider->text;
  return node;
}

/// Adds to the node the role of a configuration step.
void addRoleOf(const Plan& plan, StepIndex step, TestNode& node) {
  const Definition& config = plan.definitionOf(step);
  if (!config.isTest())
    node.addRole({config.kind, annotationOf(config.kind), plan.steps[step].whyNotRun, config.forGroups});
}

Call callOf(const Plan& plan, StepIndex step, NodeIndex node) {
  const Definition& definition = plan.definitionOf(step);
  return {node, definition.isTest() ? std::nullopt : std::optional(definition.kind)};
}

SuiteSettings settingsOf(const XmlTest& test) {
  SuiteSettings settings{.allowsReturnValues = test.settings.allowsReturnValues,
                         .preservesOrder = test.settings.preservesOrder};
  const auto add = [&](const std::vector<XmlParameter>& parameters, std::string_view className = {},
                       std::string_view method = {}) {
    for (const XmlParameter& parameter : parameters)
      settings.parameters.push_back({parameter.name.text, parameter.value, className, method});
  };
  std::vector<const SuiteFile*> files;
  for (const SuiteFile* file = test.file; file; file = file->parent) files.insert(files.begin(), file);
  for (const SuiteFile* file : files) {
    add(file->parameters);
    for (const Entry& listener : file->listeners) settings.listeners.push_back(listener.text);
  }
  add(test.parameters);
  for (const XmlClass& listed : test.classes) {
    add(listed.parameters, listed.name.text);
    for (size_t i = 0; i < listed.includeParameters.size(); ++i)
      add(listed.includeParameters[i], listed.name.text, listed.methods.includes[i].text);
  }
  for (const XmlGroup& group : test.dependencies)
    settings.groupDependencies.emplace_back(group.name.text, group.written);
  return settings;
}

class ScopeBuilder {
 public:
  explicit ScopeBuilder(Plan& plan) : plan_(plan), nodeOf_(plan.steps.size(), noNode) {}

  Scope build(std::span<const SuiteMethod> before, std::span<const SuiteMethod> after) {
    describeScope();
    addNodes();
    addEdges();
    addHubs();
    if (plan_.context.detail != Detail::Faults) addOrder(before, after);
    scope_.orderDoubts = plan_.doubts;
    return std::move(scope_);
  }

 private:
  void describeScope() {
    const Context& context = plan_.context;
    scope_.name = plan_.xml ? std::string(plan_.xml->name.text) : context.module.name;
    scope_.frameworkVersion = context.release.version();
    scope_.module = context.module.path;
    if (!plan_.xml) return;
    scope_.suiteFile = plan_.xml->file->path;
    scope_.parallel = plan_.xml->settings.parallel;
    if (context.detail != Detail::Faults) scope_.suite = settingsOf(*plan_.xml);
  }

  std::vector<bool> wantedSteps() const {
    const bool wantsAll = plan_.context.detail != Detail::Faults;
    std::vector<bool> isWanted(plan_.steps.size(), wantsAll);
    if (wantsAll) return isWanted;
    for (const RunningClass& running : plan_.classes)
      if (!running.tests().empty()) isWanted[running.firstTest] = true;
    for (const Link& link : plan_.links)
      if (plan_.steps[link.from].classIndex != plan_.steps[link.to].classIndex)
        isWanted[link.from] = isWanted[link.to] = true;
    for (const Hub& hub : plan_.hubs)
      for (const auto* steps : {&hub.members, &hub.dependents})
        for (const StepIndex step : *steps) isWanted[step] = true;
    return isWanted;
  }

  void addNodes() {
    const std::vector<bool> isWanted = wantedSteps();
    scope_.nodes.reserve(static_cast<size_t>(std::ranges::count(isWanted, true)) + plan_.stubs.size());
    std::vector<const RunningClass*> classes;
    classes.reserve(plan_.classes.size());
    for (const RunningClass& running : plan_.classes) classes.push_back(&running);
    std::ranges::stable_sort(classes, {}, &RunningClass::position);
    for (const RunningClass* running : classes) {
      std::vector<StepIndex> steps;
      for (StepIndex step = running->firstTest; step < running->end; ++step)
        if (isWanted[step]) steps.push_back(step);
      addClass(*running, std::move(steps));
    }
  }

  /// Bases first, and then as written. Of the steps that share a name, a running test stands for all.
  void addClass(const RunningClass& running, std::vector<StepIndex> steps) {
    const auto depthOf = [&](StepIndex step) { return plan_.definitionOf(step).home->depth; };
    const auto meritOf = [&](StepIndex step) {
      return std::tuple(plan_.steps[step].state == Step::State::Runs, plan_.definitionOf(step).isTest(), depthOf(step));
    };
    std::ranges::stable_sort(steps, {}, [&](StepIndex step) {
      return std::pair(depthOf(step), plan_.definitionOf(step).method->nameSpan.line);
    });
    HashMap<std::string_view, StepIndex> stepOf(steps.size() * 2);
    for (const StepIndex step : steps) {
      const auto [known, isNew] = stepOf.emplace(plan_.definitionOf(step).name(), step);
      nodeOf_[step] = isNew ? static_cast<NodeIndex>(scope_.nodes.size()) : nodeOf_[known->second];
      if (isNew) {
        scope_.nodes.push_back(drawStep(plan_, step));
      } else if (meritOf(step) > meritOf(known->second)) {
        scope_.nodes[nodeOf_[step]] = drawStep(plan_, step);
        known.value() = step;
      }
    }
    for (const StepIndex step : steps) addRoleOf(plan_, step, scope_.nodes[nodeOf_[step]]);
    addStubs(running, stepOf);
  }

  void addStubs(const RunningClass& running, const HashMap<std::string_view, StepIndex>& stepOf) {
    HashMap<std::string_view, NodeIndex> stubOf;
    auto stub = std::ranges::lower_bound(plan_.stubs, running.firstTest, {}, &Stub::dependent);
    for (; stub != plan_.stubs.end() && stub->dependent < running.end; ++stub) {
      const Entry& entry = *stub->entry;
      if (nodeOf_[stub->dependent] == noNode || stepOf.contains(entry.text)) continue;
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
  bool speaksForNode(StepIndex step) const {
    return plan_.steps[step].state == Step::State::Runs || !scope_.nodes[nodeOf_[step]].runs();
  }

  void addEdges() {
    for (const Link& link : plan_.links)
      if (link.isDrawn && nodeOf_[link.from] != noNode && nodeOf_[link.to] != noNode && speaksForNode(link.to))
        addEdge(nodeOf_[link.from], nodeOf_[link.to], *link.entry);
  }

  void addHubs() {
    for (const Hub& hub : plan_.hubs) {
      GroupDependency drawn{.group = hub.group};
      for (const StepIndex member : hub.members)
        if (speaksForNode(member) && (drawn.members.empty() || drawn.members.back() != nodeOf_[member]))
          drawn.members.push_back(nodeOf_[member]);
      for (size_t i = 0; i < hub.dependents.size(); ++i) {
        const NodeIndex node = nodeOf_[hub.dependents[i]];
        if (!speaksForNode(hub.dependents[i]) || (!drawn.dependents.empty() && drawn.dependents.back() == node))
          continue;
        drawn.dependents.push_back(node);
        drawn.origins.push_back(hub.origins[i]->location);
      }
      std::ranges::sort(drawn.members);
      if (!drawn.dependents.empty()) scope_.groupDependencies.push_back(std::move(drawn));
    }
  }

  /// Suite methods of classes that only another `<test>` has get nodes here too, class by class.
  void addGuests(std::span<const SuiteMethod> before, std::span<const SuiteMethod> after) {
    std::map<StepId, SuiteMethod> guests;
    for (const auto methods : {before, after})
      for (const SuiteMethod& method : methods)
        if (method.plan != &plan_) guests.emplace(idOfGuest(method), method);
    if (guests.empty()) return;
    for (NodeIndex node = 0; node < scope_.nodes.size(); ++node)
      if (guests.erase(scope_.nodes[node].id) > 0) guestNodes_.emplace(scope_.nodes[node].id, node);
    for (const auto& [id, method] : guests) {
      guestNodes_.emplace(id, static_cast<NodeIndex>(scope_.nodes.size()));
      scope_.nodes.push_back(drawStep(*method.plan, method.step));
    }
  }

  static StepId idOfGuest(const SuiteMethod& method) {
    return {method.plan->classOf(method.step).type().name, method.plan->definitionOf(method.step).name()};
  }

  void addSuiteMethods(std::span<const SuiteMethod> methods) {
    for (const SuiteMethod& method : methods) {
      const bool isGuest = method.plan != &plan_;
      const NodeIndex node = isGuest ? guestNodes_.at(idOfGuest(method)) : nodeOf_[method.step];
      if (isGuest) addRoleOf(*method.plan, method.step, scope_.nodes[node]);
      scope_.lifecycle.push_back(callOf(*method.plan, method.step, node));
    }
  }

  void addOrder(std::span<const SuiteMethod> before, std::span<const SuiteMethod> after) {
    Order order = orderTests(plan_);
    std::vector<bool> isListed(scope_.nodes.size());
    for (size_t place = 0; place < order.steps.size(); ++place) {
      const StepIndex step = order.steps[place];
      if (plan_.steps[step].state != Step::State::Runs || isListed[nodeOf_[step]]) continue;
      isListed[nodeOf_[step]] = true;
      scope_.order.push_back(nodeOf_[step]);
      if (!order.reasons.empty()) scope_.orderReasons.push_back(std::move(order.reasons[place]));
    }
    addGuests(before, after);
    addSuiteMethods(before);
    for (const StepIndex step : lifecycleOf(plan_, order.steps))
      scope_.lifecycle.push_back(callOf(plan_, step, nodeOf_[step]));
    addSuiteMethods(after);
  }

  Plan& plan_;
  Scope scope_;
  std::vector<NodeIndex> nodeOf_;
  HashSet<uint64_t> drawn_;
  std::map<StepId, NodeIndex> guestNodes_;
};

}  // namespace

Scope buildScope(Plan& plan, std::span<const SuiteMethod> before, std::span<const SuiteMethod> after) {
  return ScopeBuilder(plan).build(before, after);
}

}  // namespace afv::testng
