#include <fmt/format.h>

#include <algorithm>

#include "testng/hierarchy.hpp"
#include "testng/library.hpp"
#include "testng/stages.hpp"

namespace afv::testng {
namespace {

class StepMaker {
 public:
  explicit StepMaker(Plan& plan) : plan_(plan) {
    for (const auto& [name, package] : plan.context.declarations.packages)
      if (findTestng(package.annotations, "Ignore")) ignoredPackages_.insert(name);
    for (const RunningClass& running : plan.classes) {
      if (ignoredPackages_.empty()) break;
      for (const ClassDecl* type : withSupertypes(running.type())) loadedPackages_.insert(type->package);
    }
    const auto hasIgnore = [](const auto& type) { return findTestng(type->annotations, "Ignore") != nullptr; };
    mayIgnore_ = !ignoredPackages_.empty() || std::ranges::any_of(plan.context.declarations.classes, hasIgnore);
  }

  void addClass(uint32_t index) {
    RunningClass& running = plan_.classes[index];
    const auto next = [&] { return static_cast<StepIndex>(plan_.steps.size()); };
    if (mayIgnore_ && plan_.context.rules.looksAtRunningClass()) decideIgnored(*running.facts);
    for (const ClassFacts* level = running.facts; level && mayIgnore_ && plan_.context.rules.mixesUpClassTests();
         level = level->base)
      if (level->classTest.annotation && isIgnored(*level))
        plan_.doubt(fmt::format(
            "Before 7.5, TestNG mixes up classes with equal class-level @Test annotations, so the @Ignore of {} may "
            "hit others, or none.",
            withoutPackage(level->type->name)));
    running.firstTest = next();
    for (const Definition* test : running.facts->tests)
      setTestState(plan_.steps.emplace_back(Step{test, index, {}, {}}), *running.facts);
    running.firstConfig = next();
    for (const Definition* member : running.facts->members)
      if (member->role == Definition::Role::Config)
        setConfigState(plan_.steps.emplace_back(Step{member, index, {}, {}}), *running.facts);
    running.end = next();
  }

 private:
  /// Java knows of a parent package only once one of its classes is loaded.
  bool isIgnored(const ClassFacts& facts) const {
    if (facts.isIgnored) return true;
    if (ignoredPackages_.empty()) return false;
    for (std::string_view package = facts.type->package; loadedPackages_.contains(package);
         package = packageOf(package)) {
      if (ignoredPackages_.contains(package)) return true;
      if (package.empty()) break;
    }
    return false;
  }

  bool isOwnerIgnored(const Definition& definition) {
    return mayIgnore_ && isIgnored(plan_.catalog.factsOf(definition.owner()));
  }

  /// Each annotated test gets its verdict from the first class that is seen to have it, walking up from this one.
  void decideIgnored(const ClassFacts& facts) {
    for (const ClassFacts* level = &facts; level; level = level->base) {
      if (!decided_.insert(level).second) break;
      for (const MethodDecl* method : defaultMethodsOf(*level->type))
        if (findTestng(method->annotations, "Test")) plan_.context.isIgnored.emplace(method, isIgnored(*level));
      for (const Definition* test : level->tests) {
        if (!test->annotation || plan_.context.isIgnored.contains(test->method)) continue;
        if (std::ranges::count(plan_.catalog.methodsNamed(*level->type, test->name()), test->method) > 0)
          plan_.context.isIgnored.emplace(test->method, isIgnored(*level));
      }
    }
  }

  static void set(Step& step, Step::State state, std::string_view why) {
    step.state = state;
    step.whyNotRun = why;
  }

  void setTestState(Step& step, const ClassFacts& facts) {
    const Definition& test = *step.definition;
    // Only a method's own annotation keeps it out of the graph; its class's is looked at when its turn comes.
    const Step::State off = test.annotation ? Step::State::Disabled : Step::State::Idle;
    const bool hasTestAnnotation = test.annotation || test.owner().kind != ClassDecl::Kind::Interface ||
                                   plan_.catalog.factsOf(test.owner()).classTest.annotation;
    const auto verdict = plan_.context.isIgnored.find(test.method);
    if (!test.isEnabled)
      set(step, off, "disabled");
    else if ((test.annotation && findTestng(test.method->annotations, "Ignore")) ||
             (hasTestAnnotation && isOwnerIgnored(test)))
      set(step, off, "ignored");
    else if (verdict != plan_.context.isIgnored.end() && verdict->second)
      set(step, off, isIgnored(facts) ? "ignored" : "ignored through another class");
    else if (test.invocationCount <= 0)
      set(step, Step::State::Idle, "invocationCount is 0");
  }

  bool isSwitchedOffAsTest(const ClassFacts& facts) const {
    return facts.classTest.annotation && (isSwitchedOff(facts.classTest.annotation, "enabled") || isIgnored(facts));
  }

  void setConfigState(Step& step, const ClassFacts& facts) {
    const Definition& config = *step.definition;
    const ClassFacts& owner = plan_.catalog.factsOf(config.owner());
    // The filter reads the @Test that is written on the declaring class and, across classes, that on the running one.
    const auto filtersOut = [&](const ClassFacts& holder) {
      return holder.classTest.holder == holder.type &&
             (isSwitchedOff(holder.classTest.annotation, "enabled") || isIgnored(owner));
    };
    if (!config.alwaysRun && (filtersOut(owner) || (spansClasses(config.kind) && filtersOut(facts))))
      set(step, Step::State::Disabled, "its class is disabled");
    else if (!config.isEnabled)
      set(step, Step::State::Idle, "disabled");
    else if (!config.alwaysRun && isSwitchedOffAsTest(facts))
      set(step, Step::State::Idle, "its class is disabled");
  }

  Plan& plan_;
  bool mayIgnore_ = false;
  HashSet<std::string_view> ignoredPackages_;
  HashSet<std::string_view> loadedPackages_;
  HashSet<const ClassFacts*> decided_;
};

}  // namespace

void addSteps(Plan& plan) {
  size_t count = 0;
  for (const RunningClass& running : plan.classes) count += running.facts->tests.size() + running.facts->members.size();
  plan.steps.reserve(count);
  StepMaker maker(plan);
  for (uint32_t index = 0; index < plan.classes.size(); ++index) maker.addClass(index);
}

}  // namespace afv::testng
