// Draws the JUnit classes of a module as one scope: their tests in order, with set-up and tear-down methods and
// `@Nested` classes.

#include "frameworks/junit/junit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "frameworks/junit/annotations.hpp"
#include "frameworks/junit/test_class.hpp"
#include "graph/flow.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::junit {
namespace {

using Calls = std::vector<Call>;

/// What a class takes over from the classes that it is `@Nested` in.
struct Enclosing {
  size_t depth = 0;
  bool isDisabled = false;
  std::vector<std::string_view> groups;
  Calls beforeEach;
  Calls afterEach;
  std::vector<std::string> doubts;
};

NotRunReason reasonIf(bool isDisabled) { return isDisabled ? NotRunReason::Disabled : NotRunReason::None; }

/// Lets a module without JUnit cost next to nothing.
class JUnitUse {
 public:
  bool isIn(const ClassDecl* type) {
    if (!type) return false;
    if (const auto [known, isNew] = answers_.try_emplace(type, false); !isNew) return known->second;
    const auto isInType = [&](const ClassDecl* other) { return isIn(other); };
    const auto isOn = [&](const auto& annotated) {
      return std::ranges::any_of(annotated.annotations, [&](const Annotation& annotation) {
        return annotation.type.starts_with("org.junit.") || (annotation.declaration && mayCompose(annotation));
      });
    };
    const bool isUsed = std::ranges::any_of(type->methods, isOn) || isIn(type->superclass) ||
                        std::ranges::any_of(type->interfaces, isInType) ||
                        std::ranges::any_of(type->nested, [&](const ClassDecl* nested) { return isOn(*nested); });
    answers_[type] = isUsed;
    return isUsed;
  }

 private:
  static bool mayCompose(const Annotation& annotation) {
    return std::ranges::any_of(annotation.declaration->annotations, [](const Annotation& meta) {
      return meta.declaration || meta.type.starts_with("org.junit.");
    });
  }

  HashMap<const ClassDecl*, bool> answers_;
};

class JUnitScopeBuilder {
 public:
  JUnitScopeBuilder(Scope& scope, Detail detail, std::string_view jupiterVersion)
      : scope_(scope), wantsReasons_(detail == Detail::OrderReasons), jupiterVersion_(jupiterVersion) {}

  void addClass(const TestClass& testClass, Enclosing around) {
    if (testClass.tests.empty() && testClass.nested.empty()) return;
    if (std::exchange(runningClass_, testClass.declaration) != testClass.declaration) nodesByName_.clear();
    if (around.depth++ == 0) hostClass_ = testClass.declaration;
    around.isDisabled = around.isDisabled || testClass.isDisabled;
    append(around.groups, testClass.groups);
    const Calls beforeAll = addConfiguration(testClass.beforeAll, ConfigKind::BeforeClass, around);
    append(around.beforeEach, addConfiguration(testClass.beforeEach, ConfigKind::BeforeMethod, around));
    Calls afterEach = addConfiguration(testClass.afterEach, ConfigKind::AfterMethod, around);
    append(afterEach, around.afterEach);
    around.afterEach = std::move(afterEach);
    const Calls afterAll = addConfiguration(testClass.afterAll, ConfigKind::AfterClass, around);

    if (!around.isDisabled) {
      append(around.doubts, testClass.doubts);
      if (const std::string_view base = graph::unknownBaseOf(*testClass.declaration); !base.empty())
        around.doubts.push_back(fmt::format("{} is not in the sources, and may contain more tests.", base));
      for (const std::string& doubt : around.doubts) addDoubt(doubt, testClass.declaration);
      append(scope_.lifecycle, beforeAll);
    }
    addTests(testClass, around);
    for (const ClassDecl* nested : testClass.nested) {
      if (around.depth >= deepestNesting)
        addDoubt(fmt::format("@Nested classes deeper than the limit of {} are left out.", deepestNesting),
                 testClass.declaration);
      else if (addedNested_.insert(nested).second)
        addClass(readJupiterClass(*nested, jupiterVersion_, testClass.methodOrderer), around);
      else
        for (const ClassDecl* type : {nested, testClass.declaration})
          addDoubt(fmt::format("{} runs in several classes, and is shown in the first.", withoutPackage(nested->name)),
                   type);
    }
    if (!around.isDisabled) append(scope_.lifecycle, afterAll);
  }

 private:
  void addDoubt(const std::string& doubt, const ClassDecl* about) {
    const auto [place, isNew] = doubts_.try_emplace(doubt, doubts_.size());
    if (isNew) scope_.orderDoubts.push_back({doubt});
    scope_.orderDoubts[place->second].classes.push_back(about);
  }

  /// Overloads share a node. Returns it, and whether it is new.
  std::pair<NodeIndex, bool> addNode(const MethodDecl& method, bool isDisabled) {
    const auto [entry, isNew] = nodesByName_.try_emplace(method.name, static_cast<NodeIndex>(scope_.nodes.size()));
    if (isNew)
      scope_.nodes.push_back({.id = {runningClass_->name, method.name},
                              .whyNotRun = reasonIf(isDisabled),
                              .runningClass = runningClass_,
                              .hostClass = hostClass_ == runningClass_ ? nullptr : hostClass_,
                              .method = &method,
                              .location = {method.owner->file, method.nameSpan},
                              .description = displayNameOf(method.annotations)});
    return {entry->second, isNew};
  }

  Calls addConfiguration(const ConfigMethods& config, ConfigKind kind, const Enclosing& around) {
    Calls calls;
    for (const MethodDecl* method : config.methods) {
      const auto [index, isNew] = addNode(*method, around.isDisabled);
      if (isNew) scope_.nodes[index].kind = NodeKind::Config;
      scope_.nodes[index].addRole({kind, withoutPackage(config.annotation), reasonIf(around.isDisabled)});
      calls.push_back({index, kind});
    }
    return calls;
  }

  static void describeTest(TestNode& node, const TestMethod& test, const Enclosing& around) {
    for (const auto* groups : {&around.groups, &test.groups})
      for (const std::string_view group : *groups)
        if (std::ranges::find(node.groups, group) == node.groups.end()) node.groups.push_back(group);
    if (const Annotation* source = findComposed(test.method->annotations, jupiter::methodSource))
      node.dataProvider = valueOf(source) ? textOf(valueOf(source)) : test.method->name;
  }

  void addTests(const TestClass& testClass, const Enclosing& around) {
    std::optional<NodeIndex> lastInSequence;
    const size_t firstPlace = scope_.order.size();
    for (const TestMethod& test : testClass.tests) {
      const bool isDisabled = around.isDisabled || test.isDisabled;
      const auto [index, isNew] = addNode(*test.method, isDisabled);
      TestNode& node = scope_.nodes[index];
      if (isNew)
        describeTest(node, test, around);
      else if (node.kind == NodeKind::Test)
        node.addOverload(*test.method);
      if (isDisabled) continue;
      append(scope_.lifecycle, around.beforeEach);
      scope_.lifecycle.push_back({index});
      append(scope_.lifecycle, around.afterEach);
      if (!isNew && node.runs()) continue;
      node.whyNotRun = NotRunReason::None;

      const std::optional<NodeIndex> previous = test.isSequenced ? std::exchange(lastInSequence, index) : std::nullopt;
      if (previous) {
        const Annotation* order = findAnnotation(test.method->annotations, jupiter::order);
        scope_.edges.push_back(
            {*previous, index, Edge::Kind::Sequence, {node.location.file, order ? order->span : node.location.span}});
      }
      if (wantsReasons_)
        scope_.orderReasons.push_back(reasonFor(testClass, previous, scope_.order.size() == firstPlace));
      scope_.order.push_back(index);
    }
  }

  OrderReason reasonFor(const TestClass& testClass, std::optional<NodeIndex> previous, bool opensClass) const {
    using enum OrderReason::Cause;
    if (scope_.order.empty()) return {First, "first"};
    if (opensClass) return {ClassOrder, "first in the next class"};
    if (previous)
      return {Sequence, fmt::format("after {}, by {}", scope_.nodes[*previous].name(), testClass.orderedBy)};
    return {Hash, "in JUnit's default order, by declaring class and the hash code of its name"};
  }

  Scope& scope_;
  bool wantsReasons_;
  std::string_view jupiterVersion_;
  const ClassDecl* runningClass_ = nullptr;
  const ClassDecl* hostClass_ = nullptr;
  HashMap<std::string_view, NodeIndex> nodesByName_;
  HashSet<const ClassDecl*> addedNested_;
  HashMap<std::string, size_t> doubts_;
};

bool runsOnItsOwn(const ClassDecl& declaration) {
  const bool isClass = declaration.kind == ClassDecl::Kind::Class || declaration.kind == ClassDecl::Kind::Record;
  return isClass && !declaration.isAbstract && declaration.visibility != Visibility::Private &&
         (!declaration.outer || declaration.isStatic);
}

}  // namespace

std::optional<Scope> analyseModule(const Module& module, std::span<const ClassDecl* const> classes, Detail detail,
                                   std::string_view jupiterVersion) {
  Scope scope{.name = module.name, .framework = Framework::JUnit, .module = module.path};
  JUnitScopeBuilder builder(scope, detail, jupiterVersion);
  JUnitUse use;
  const ClassDecl* previous = nullptr;
  for (const ClassDecl* declaration : classes) {
    if (!runsOnItsOwn(*declaration) || !use.isIn(declaration)) continue;
    // Two source sets of a module can declare one name, but ids must be unique.
    if (previous && previous->name == declaration->name) continue;
    previous = declaration;
    builder.addClass(readJUnit4Class(*declaration), {});
    builder.addClass(readJupiterClass(*declaration, jupiterVersion), {});
  }
  if (std::ranges::none_of(scope.nodes, [](const TestNode& node) { return node.kind == NodeKind::Test; })) return {};
  return scope;
}

}  // namespace afv::junit
