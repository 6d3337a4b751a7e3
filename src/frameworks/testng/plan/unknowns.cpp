#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

/// The attributes that shape the graph or the order.
constexpr auto shapingAttributes =
    std::to_array<std::string_view>({"groups", "dependsOnMethods", "dependsOnGroups", "enabled", "priority",
                                     "alwaysRun", "ignoreMissingDependencies", "invocationCount", "value"});

/// Libraries whose listeners only watch.
constexpr auto reportingPackages = std::to_array<std::string_view>({"org.testng.", "org.uncommons.reportng."});

/// TestNG reads `@Listeners` too late for those that change annotations or suites.
enum class Registered : bool { ByAnnotation, BeforeDiscovery };

class UnknownsFinder {
 public:
  explicit UnknownsFinder(Plan& plan) : plan_(plan) {}

  void noteClass(const RunningClass& running) {
    const ClassFacts& facts = *running.facts;
    for (const ClassFacts* level = &facts; level && seen_.insert(level).second; level = level->base)
      noteDeclarations(*level);
    for (const ClassDecl* type : reflection::withSupertypes(running.type()))
      if (type->kind == ClassDecl::Kind::Interface && seen_.insert(&plan_.catalog.factsOf(*type)).second)
        noteDeclarations(plan_.catalog.factsOf(*type));
    if (facts.gap) noteGap(running);
    if (plan_.context.release.isVersion6()) noteBugsOfVersion6(facts);
    const auto isFactory = [](const Definition* member) { return member->role == Definition::Role::Factory; };
    const auto isFactoryConstructor = [](const MethodDecl& constructor) {
      return findTestng(constructor.annotations, "Factory") != nullptr;
    };
    const bool hasFactoryMethod = std::ranges::any_of(facts.members, isFactory);
    plan_.hasFactory = plan_.hasFactory || hasFactoryMethod;
    if (hasFactoryMethod || std::ranges::any_of(facts.type->constructors, isFactoryConstructor))
      plan_.doubt(fmt::format("{} has a @Factory, whose instances are known only at run time.",
                              withoutPackage(facts.type->name)));
  }

  void noteSettings() {
    const Context& context = plan_.context;
    const XmlSettings settings = plan_.settings();
    if (!settings.parallel.empty())
      plan_.doubt(fmt::format("With parallel=\"{}\", tests run on several threads.", settings.parallel));
    if (!settings.placeholder.empty())
      hideTests(fmt::format("the value of \"{}\" in the suite file is unknown", settings.placeholder));
    if (settings.hasSelectors) hideTests("the suite's method selectors decide at run time which tests run");
    if (!context.release.hasKnownOrder())
      plan_.doubt(
          fmt::format("TestNG {} orders tests that do not depend on each other by reflection and hash tables; shown is "
                      "the order of 6.14.",
                      context.release.version()));
    const auto isUnsettled = [](const Step& step) {
      const Definition& definition = *step.definition;
      return step.state == Step::State::Idle || step.whyNotRun == NotRunReason::Ignored ||
             step.whyNotRun == NotRunReason::IgnoredThroughAnotherClass || !definition.neededGroups.empty() ||
             (!definition.isTest() && (isGroupKind(definition.kind) || definition.hasDependencies()));
    };
    if (context.release.isEarlyVersion7() && std::ranges::any_of(plan_.steps, isUnsettled))
      plan_.doubt(
          fmt::format("TestNG {} treats group dependencies, ignored tests and linked configuration methods differently "
                      "from 7.5, whose rules for them were applied.",
                      context.release.version()));
    for (const std::string& name : context.module.listeners)
      noteListener(name, reflection::findClass(context.inventory.declarations(), name, context.module.buildFile),
                   Registered::BeforeDiscovery);
    if (!context.suite) return;
    for (const SuiteFile& file : context.suite->files)
      for (const Entry& name : file.listeners)
        noteListener(name.text, reflection::findClass(context.inventory.declarations(), name.text, file.path),
                     Registered::BeforeDiscovery);
  }

 private:
  void hideTests(std::string why) {
    plan_.doubt(fmt::format("Which tests run is open: {}.", why));
    plan_.hiddenChanges = why;
    plan_.hiddenTests = std::move(why);
  }

  void noteBugsOfVersion6(const ClassFacts& facts) {
    const auto isDefault = [](const Definition* test) { return test->home->type->kind == ClassDecl::Kind::Interface; };
    if (std::ranges::any_of(facts.tests, isDefault))
      plan_.doubt(
          fmt::format("{} has tests from an interface, which TestNG 6 ignores or crashes on.", facts.simpleName));
    const auto isLinkedCopy = [](const Definition* member) { return member->copier && !member->neededMethods.empty(); };
    if (std::ranges::any_of(facts.members, isLinkedCopy))
      plan_.doubt(fmt::format(
          "{} has linked configuration methods from a base that is not public, which TestNG 6 may crash on.",
          facts.simpleName));
  }

  void noteGap(const RunningClass& running) {
    const ClassDecl& gap = *running.facts->gap;
    if (!gaps_.insert(&gap).second) return;
    plan_.hiddenGroups = describeGap(*running.facts);
    plan_.doubt(fmt::format("{}, so it may have more steps.", plan_.hiddenGroups));
    if (gap.isIncomplete) return;
    if (Diagnostic* diagnostic = plan_.context.reporter.open("unknown-base-class", Severity::Info,
                                                             {gap.file, gap.superclassSpan}, {&gap, nullptr})) {
      diagnostic->message = fmt::format("the base class {} is not in the sources", gap.unknownSuperclass);
      addNote(*diagnostic, "tests and configuration methods that it declares are not shown");
    }
  }

  void noteDeclarations(const ClassFacts& facts) {
    if (!facts.hasUnknowns) return;
    const ClassDecl& type = *facts.type;
    for (const Annotation& annotation : type.annotations) {
      if (testngName(annotation) == "Test") noteConstants(annotation, {&type, nullptr});
      if (testngName(annotation) != "Listeners") continue;
      for (const Value& value : valuesOf(&annotation, "value"))
        noteListener(value.text, value.declaration, Registered::ByAnnotation);
    }
    for (const MethodDecl& method : type.methods) {
      for (const Annotation& annotation : method.annotations) {
        const std::string_view name = testngName(annotation);
        if (name == "Test" || name.starts_with("Before") || name.starts_with("After"))
          noteConstants(annotation, {nullptr, &method});
        if (name == "ObjectFactory") plan_.hasFactory = true;
      }
    }
  }

  void noteConstants(const Annotation& annotation, Culprit culprit) {
    const ClassDecl& holder = culprit.method ? *culprit.method->owner : *culprit.runningClass;
    for (const Attribute& attribute : annotation.attributes) {
      for (const Value& value : attribute.values) {
        if (value.kind != Value::Kind::Unknown || std::ranges::count(shapingAttributes, attribute.name) == 0) continue;
        if (attribute.name == "groups")
          plan_.hiddenGroups = fmt::format("the group {} has an unknown value", value.text);
        if (attribute.name != "groups" || groupsMatter())
          plan_.doubt(fmt::format("The value of {}, used for {}, is unknown.", value.text, attribute.name));
        if (Diagnostic* diagnostic =
                plan_.context.reporter.open("unknown-constant", Severity::Info, {holder.file, value.span}, culprit))
          diagnostic->message = fmt::format("the value of {} is not in the sources, so {} is not fully known",
                                            value.text, attribute.name);
      }
    }
  }

  /// Whether anything depends on a group, or selects by one.
  bool groupsMatter() {
    if (!groupsMatter_)
      groupsMatter_ =
          std::ranges::any_of(plan_.steps, [](const Step& step) { return !step.definition->neededGroups.empty(); }) ||
          (plan_.xml &&
           !(plan_.xml->groups.empty() && plan_.xml->file->groups.empty() && plan_.xml->dependencies.empty()));
    return *groupsMatter_;
  }

  void noteListener(std::string_view name, const ClassDecl* type, Registered registered) {
    std::vector<std::string_view> outside;
    if (!type) outside.push_back(name);
    for (const ClassDecl* supertype : type ? reflection::withSupertypes(*type) : std::vector<const ClassDecl*>()) {
      outside.insert(outside.end(), supertype->unknownInterfaces.begin(), supertype->unknownInterfaces.end());
      if (!supertype->unknownSuperclass.empty()) outside.emplace_back(supertype->unknownSuperclass);
    }
    for (const std::string_view supertype : outside) {
      const bool changesDeclarations =
          supertype.starts_with("org.testng.IAnnotationTransformer") || supertype == "org.testng.IAlterSuiteListener";
      if (changesDeclarations && registered == Registered::BeforeDiscovery) {
        plan_.hiddenChanges =
            fmt::format("the listener {} can change annotations or suites at run time", withoutPackage(name));
        plan_.doubt(fmt::format("The listener {} can change annotations or suites at run time.", withoutPackage(name)));
      } else if (supertype == "org.testng.IMethodInterceptor") {
        plan_.doubt(fmt::format("The listener {} can reorder or drop tests at run time.", withoutPackage(name)));
      } else if (std::ranges::none_of(reportingPackages,
                                      [&](std::string_view package) { return supertype.starts_with(package); })) {
        plan_.doubt(fmt::format("The listener {} may reorder tests: {} is not in the sources.", withoutPackage(name),
                                supertype));
      }
    }
  }

  Plan& plan_;
  HashSet<const ClassFacts*> seen_;
  HashSet<const ClassDecl*> gaps_;
  std::optional<bool> groupsMatter_;
};

}  // namespace

void noteUnknowns(Plan& plan) {
  UnknownsFinder finder(plan);
  finder.noteSettings();
  for (const RunningClass& running : plan.classes) finder.noteClass(running);
}

}  // namespace afv::testng
