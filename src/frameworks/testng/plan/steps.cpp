#include <fmt/format.h>

#include <algorithm>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

class StepMaker {
 public:
  explicit StepMaker(Plan& plan) : plan_(plan) {}

  void addClass(uint32_t index) {
    RunningClass& running = plan_.classes[index];
    const auto next = [&] { return static_cast<StepIndex>(plan_.steps.size()); };
    if (plan_.context.release.looksAtRunningClass()) decideIgnored(*running.facts);
    for (const ClassFacts* level = running.facts; level && plan_.context.release.mixesUpClassTests();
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
  bool isIgnored(const ClassFacts& facts) {
    const std::string_view ignored = facts.ignoredPackage;
    std::string_view package = facts.type->package;
    if (facts.isIgnored || ignored.empty() || ignored == package) return facts.isIgnored || !ignored.empty();
    if (!plan_.context.release.findsTopPackages() && packageOf(ignored).empty()) return false;
    if (loadedPackages_.empty()) findLoadedPackages();
    while (package != ignored && loadedPackages_.contains(package)) package = packageOf(package);
    if (loadedPackages_.contains(package)) return true;
    if (plan_.hiddenChanges.empty()) {
      plan_.hiddenChanges = fmt::format(
          "the @Ignore on package {} reaches its subpackages only if a class of {} is loaded first", ignored, package);
      plan_.doubt(fmt::format("Which tests run is open: {}.", plan_.hiddenChanges));
    }
    return false;
  }

  void findLoadedPackages() {
    const auto load = [&](const ClassDecl& loaded) {
      for (const ClassDecl* type : reflection::withSupertypes(loaded)) loadedPackages_.insert(type->package);
    };
    for (const RunningClass& running : plan_.classes) load(running.type());
    if (!plan_.xml) return;
    const SuiteFile& file = *plan_.xml->file;
    for (const XmlTest& test : file.tests)
      for (const XmlClass& listed : test.classes)
        if (const ClassDecl* type =
                reflection::findClass(plan_.context.inventory.declarations(), listed.name.text, file.path))
          load(*type);
  }

  /// Each annotated test gets its verdict from the first class that is seen to have it, walking up from this one.
  void decideIgnored(const ClassFacts& facts) {
    Context& context = plan_.context;
    const ClassFacts* firstSeen = &facts;
    bool meetsIgnored = false;
    for (; firstSeen && !context.seenForIgnore.contains(firstSeen->type); firstSeen = firstSeen->base)
      meetsIgnored = meetsIgnored || isIgnored(*firstSeen);
    for (const ClassFacts* level = &facts; level != firstSeen; level = level->base) {
      for (const MethodDecl* method : level->defaultMethods)
        if (findTestng(method->annotations, "Test")) context.isIgnored.emplace(method, isIgnored(*level));
      if (meetsIgnored) decideTests(*level);
    }
    for (const ClassFacts* level = &facts; level != firstSeen; level = level->base)
      context.seenForIgnore.insert(level->type);
  }

  void decideTests(const ClassFacts& level) {
    Context& context = plan_.context;
    const auto isBehindCopy = [&](const Definition* test) {
      return !test->copier && level.base && reflection::copierOf(*test->method, *level.base->type);
    };
    for (const Definition* test : level.tests)
      if (test->annotation && !context.seenForIgnore.contains(test->home->type) && !isBehindCopy(test) &&
          std::ranges::count(level.methodsNamed(test->name()), test->method) > 0)
        context.isIgnored.emplace(test->method, isIgnored(level));
  }

  static void set(Step& step, Step::State state, NotRunReason why) {
    step.state = state;
    step.whyNotRun = why;
  }

  void setTestState(Step& step, const ClassFacts& facts) {
    const Definition& test = *step.definition;
    // Only a method's own annotation keeps it out of the graph; its class's is looked at when its turn comes.
    const Step::State off = test.annotation ? Step::State::Disabled : Step::State::Idle;
    const ClassFacts& owner = *test.home;
    const bool hasTestAnnotation = test.annotation || owner.classTest.annotation;
    const auto verdict = plan_.context.isIgnored.find(test.method);
    if (!test.isEnabled)
      set(step, off, NotRunReason::Disabled);
    else if ((test.annotation && test.hasIgnore) || (hasTestAnnotation && isIgnored(owner)))
      set(step, off, NotRunReason::Ignored);
    else if (verdict != plan_.context.isIgnored.end() && verdict->second)
      set(step, off, isIgnored(facts) ? NotRunReason::Ignored : NotRunReason::IgnoredThroughAnotherClass);
    else if (test.invocationCount <= 0)
      set(step, Step::State::Idle, NotRunReason::NoInvocations);
  }

  bool isSwitchedOffAsTest(const ClassFacts& facts) {
    return facts.classTest.annotation && (isSwitchedOff(facts.classTest.annotation, "enabled") || isIgnored(facts));
  }

  void setConfigState(Step& step, const ClassFacts& facts) {
    const Definition& config = *step.definition;
    const ClassFacts& owner = *config.home;
    // The filter reads the @Test that is written on the declaring class and, across classes, that on the running one.
    const auto filtersOut = [&](const ClassFacts& holder) {
      return holder.classTest.holder == holder.type &&
             (isSwitchedOff(holder.classTest.annotation, "enabled") || isIgnored(owner));
    };
    if (!config.alwaysRun && (filtersOut(owner) || (spansClasses(config.kind) && filtersOut(facts))))
      set(step, Step::State::Disabled, NotRunReason::ClassDisabled);
    else if (!config.isEnabled)
      set(step, Step::State::Idle, NotRunReason::Disabled);
    else if (!config.alwaysRun && isSwitchedOffAsTest(facts))
      set(step, Step::State::Idle, NotRunReason::ClassDisabled);
  }

  Plan& plan_;
  HashSet<std::string_view> loadedPackages_;  ///< Filled when first needed.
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
