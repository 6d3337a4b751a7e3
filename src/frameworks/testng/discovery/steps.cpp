// Makes the steps of each class, and switches off those that `enabled` or `@Ignore` stops. The latter imitates TestNG's
// `IgnoreListener`.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {
namespace {

class StepMaker {
 public:
  StepMaker(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment,
            IgnoreDecisions& decisions)
      : context_(context), table_(table), unknowns_(unknowns), assessment_(assessment), decisions_(decisions) {}

  void addClass(uint32_t index) {
    RunningClass& running = table_.classes[index];
    const auto next = [&] { return static_cast<StepNumber>(table_.steps.size()); };
    if (context_.settings.release.looksAtRunningClass()) decideIgnored(*running.facts);
    if (context_.settings.release.mixesUpClassTests()) doubtClassLevelIgnore(*running.facts);
    running.firstTest = next();
    for (const Definition* test : running.facts->tests)
      setTestState(table_.steps.emplace_back(Step{test, index, {}, {}}), *running.facts);
    running.firstConfig = next();
    for (const Definition* member : running.facts->members)
      if (member->role == Definition::Role::Config)
        setConfigState(table_.steps.emplace_back(Step{member, index, {}, {}}), *running.facts);
    running.end = next();
  }

 private:
  void doubtClassLevelIgnore(const ClassFacts& facts) {
    for (const ClassFacts* level = &facts; level; level = level->base)
      if (level->classTest.annotation && isIgnored(*level))
        assessment_.doubt(
            fmt::format("Before 7.5, TestNG mixes up classes with equal class-level @Test annotations, so the @Ignore "
                        "of {} may affect other classes, or none.",
                        withoutPackage(level->type->name)));
  }

  /// Java knows of a parent package only once one of its classes is loaded.
  bool isIgnored(const ClassFacts& facts) {
    const std::string_view ignored = facts.ignoredPackage;
    std::string_view package = facts.type->package;
    const bool isMarked = facts.isIgnored && (context_.settings.release.passesIgnoreDown() ||
                                              findTestng(facts.type->annotations, "Ignore"));
    if (isMarked || ignored.empty() || ignored == package) return isMarked || !ignored.empty();
    if (!context_.settings.release.findsTopPackages() && packageOf(ignored).empty()) return false;
    if (loadedPackages_.empty()) findLoadedPackages();
    while (package != ignored && loadedPackages_.contains(package)) package = packageOf(package);
    if (loadedPackages_.contains(package)) return true;
    leaveOpen(fmt::format("the @Ignore on package {} reaches its subpackages only if a class of {} is loaded first",
                          ignored, package));
    return false;
  }

  void leaveOpen(std::string why) {
    if (!unknowns_.hiddenChanges.empty()) return;
    unknowns_.hiddenChanges = std::move(why);
    assessment_.doubt(fmt::format("It is not certain which tests run: {}.", unknowns_.hiddenChanges));
  }

  void findLoadedPackages() {
    const auto load = [&](const ClassDecl& loaded) {
      for (const ClassDecl* type : reflection::withSupertypes(loaded)) loadedPackages_.insert(type->package);
    };
    for (const RunningClass& running : table_.classes) load(running.type());
    if (!context_.settings.suiteTest) return;
    const SuiteFile& file = *context_.settings.suiteTest->file;
    for (const XmlTest& test : file.tests)
      for (const XmlClass& listed : test.classes)
        if (const ClassDecl* type = context_.findClass(listed.name.text, file.path)) load(*type);
  }

  /// Each annotated test gets its decision from the first class that is seen to have it, walking up from this one.
  void decideIgnored(const ClassFacts& facts) {
    const ClassFacts* firstSeen = &facts;
    bool meetsIgnored = false;
    for (; firstSeen && !decisions_.seenClasses.contains(firstSeen->type); firstSeen = firstSeen->base)
      meetsIgnored = meetsIgnored || isIgnored(*firstSeen);
    for (const ClassFacts* level = &facts; level != firstSeen; level = level->base) {
      for (const MethodDecl* method : level->defaultMethods)
        if (findTestng(method->annotations, "Test")) decisions_.isIgnored.emplace(method, isIgnored(*level));
      if (meetsIgnored) decideTests(*level);
    }
    for (const ClassFacts* level = &facts; level != firstSeen; level = level->base)
      decisions_.seenClasses.insert(level->type);
  }

  void decideTests(const ClassFacts& level) {
    const auto isBehindCopy = [&](const Definition* test) {
      return !test->copiedInto && level.base && reflection::classWithCopyOf(*test->method, *level.base->type);
    };
    for (const Definition* test : level.tests)
      if (test->annotation && !decisions_.seenClasses.contains(test->ownerFacts->type) && !isBehindCopy(test) &&
          std::ranges::count(level.methodsNamed(test->name()), test->method) > 0)
        decisions_.isIgnored.emplace(test->method, isIgnored(level));
  }

  static void set(Step& step, Step::State state, NotRunReason why) {
    step.state = state;
    step.whyNotRun = why;
  }

  void setTestState(Step& step, const ClassFacts& facts) {
    const Definition& test = *step.definition;
    // Only a method's own annotation keeps it out of the graph; its class's is looked at when its turn comes.
    const Step::State off = test.annotation ? Step::State::Disabled : Step::State::Idle;
    const ClassFacts& owner = *test.ownerFacts;
    const bool hasTestAnnotation = test.annotation || owner.classTest.annotation;
    const auto decision = decisions_.isIgnored.find(test.method);
    if (!test.isEnabled)
      set(step, off, NotRunReason::Disabled);
    else if ((test.annotation && test.hasIgnore) || (hasTestAnnotation && isIgnored(owner)))
      set(step, off, NotRunReason::Ignored);
    else if (decision != decisions_.isIgnored.end() && decision->second)
      set(step, off, isIgnored(facts) ? NotRunReason::Ignored : NotRunReason::IgnoredThroughAnotherClass);
    else if (test.invocationCount <= 0)
      set(step, Step::State::Idle, NotRunReason::NoInvocations);
    const bool isIgnoredBelow = decision != decisions_.isIgnored.end() && decision->second && !isIgnored(owner);
    if (isIgnoredBelow && context_.settings.release.ignoresSomeInherited())
      leaveOpen(fmt::format("in TestNG {}, the @Ignore of a class stops only some of the tests that it inherits",
                            context_.settings.release.version()));
  }

  bool isSwitchedOffAsTest(const ClassFacts& facts) {
    return facts.classTest.annotation && (isSwitchedOff(facts.classTest.annotation, "enabled") || isIgnored(facts));
  }

  void setConfigState(Step& step, const ClassFacts& facts) {
    const Definition& config = *step.definition;
    const ClassFacts& owner = *config.ownerFacts;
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

  const Context& context_;
  StepTable& table_;
  Unknowns& unknowns_;
  Assessment& assessment_;
  IgnoreDecisions& decisions_;
  HashSet<std::string_view> loadedPackages_;  ///< Filled when first needed.
};

}  // namespace

void addSteps(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment,
              IgnoreDecisions& decisions) {
  table.takesGroupsOfRunningClass = context.settings.release.looksAtRunningClass();
  size_t count = 0;
  for (const RunningClass& running : table.classes)
    count += running.facts->tests.size() + running.facts->members.size();
  table.steps.reserve(count);
  StepMaker maker(context, table, unknowns, assessment, decisions);
  for (uint32_t index = 0; index < table.classes.size(); ++index) maker.addClass(index);
}

}  // namespace afv::testng
