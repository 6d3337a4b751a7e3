// Looks through the settings and classes of a run for what only running it would tell.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/discovery/listeners.hpp"
#include "frameworks/testng/release.hpp"

namespace afv::testng {
namespace {

/// The attributes that shape the graph or the order.
constexpr auto shapingAttributes =
    std::to_array<std::string_view>({"groups", "dependsOnMethods", "dependsOnGroups", "enabled", "priority",
                                     "alwaysRun", "ignoreMissingDependencies", "invocationCount", "value"});

class UnknownsFinder {
 public:
  UnknownsFinder(const Context& context, const StepTable& table, Unknowns& unknowns, Assessment& assessment)
      : context_(context), table_(table), unknowns_(unknowns), assessment_(assessment) {}

  void noteClass(const RunningClass& running) {
    const ClassFacts& facts = *running.facts;
    for (const ClassFacts* level = &facts; level && seen_.insert(level).second; level = level->base)
      noteDeclarations(*level);
    for (const ClassDecl* type : reflection::withSupertypes(running.type()))
      if (type->kind == ClassDecl::Kind::Interface && seen_.insert(&context_.catalog().factsOf(*type)).second)
        noteDeclarations(context_.catalog().factsOf(*type));
    if (facts.partlyKnown) notePartlyKnown(running);
    const auto isFactory = [](const Definition* member) { return member->role == Definition::Role::Factory; };
    const auto isFactoryConstructor = [](const MethodDecl& constructor) {
      return findTestng(constructor.annotations, "Factory") != nullptr;
    };
    const bool hasFactoryMethod = std::ranges::any_of(facts.members, isFactory);
    unknowns_.hasFactory = unknowns_.hasFactory || hasFactoryMethod;
    if (hasFactoryMethod || std::ranges::any_of(facts.type->constructors, isFactoryConstructor))
      assessment_.doubt(fmt::format("{} has a @Factory, whose instances are known only at run time.",
                                    withoutPackage(facts.type->name)));
  }

  void noteOptions() {
    const RunOptions& options = context_.settings.options;
    if (!options.parallel.empty())
      assessment_.doubt(fmt::format("With parallel=\"{}\", tests run on several threads.", options.parallel));
    if (!options.placeholder.empty())
      hideTests(fmt::format("the value of \"{}\" in the suite file is unknown", options.placeholder));
    if (options.hasSelectors) hideTests("the suite's method selectors decide at run time which tests run");
  }

  void noteListeners() {
    for (const auto& [name, file] : context_.settings.listeners)
      noteListener(unknowns_, assessment_, name, context_.findClass(name, file), Registered::BeforeDiscovery);
  }

 private:
  void hideTests(std::string why) {
    assessment_.doubt(fmt::format("Which tests run is open: {}.", why));
    unknowns_.hiddenChanges = why;
    unknowns_.hiddenTests = std::move(why);
  }

  void notePartlyKnown(const RunningClass& running) {
    const ClassDecl& partlyKnown = *running.facts->partlyKnown;
    if (!notedPartlyKnown_.insert(&partlyKnown).second) return;
    unknowns_.hiddenGroups = whyMethodsMayBeHidden(*running.facts);
    assessment_.doubt(fmt::format("{}, so it may have more steps.", unknowns_.hiddenGroups));
    if (partlyKnown.isIncomplete) return;
    if (Diagnostic* diagnostic =
            assessment_.reporter().open("unknown-base-class", Severity::Info,
                                        {partlyKnown.file, partlyKnown.superclassSpan}, {&partlyKnown, nullptr})) {
      diagnostic->message = fmt::format("the base class {} is not in the sources", partlyKnown.unknownSuperclass);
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
        noteListener(unknowns_, assessment_, value.text, value.declaration, Registered::ByAnnotation);
    }
    for (const MethodDecl& method : type.methods) {
      for (const Annotation& annotation : method.annotations) {
        const std::string_view name = testngName(annotation);
        if (name == "Test" || name.starts_with("Before") || name.starts_with("After"))
          noteConstants(annotation, {nullptr, &method});
        if (name == "ObjectFactory") unknowns_.hasFactory = true;
      }
    }
  }

  void noteConstants(const Annotation& annotation, Culprit culprit) {
    const ClassDecl& holder = culprit.method ? *culprit.method->owner : *culprit.runningClass;
    for (const Attribute& attribute : annotation.attributes) {
      for (const Value& value : attribute.values) {
        if (value.kind != Value::Kind::Unknown || std::ranges::count(shapingAttributes, attribute.name) == 0) continue;
        if (attribute.name == "groups")
          unknowns_.hiddenGroups = fmt::format("the group {} has an unknown value", value.text);
        if (attribute.name != "groups" || groupsMatter())
          assessment_.doubt(fmt::format("The value of {}, used for {}, is unknown.", value.text, attribute.name));
        if (Diagnostic* diagnostic =
                assessment_.reporter().open("unknown-constant", Severity::Info, {holder.file, value.span}, culprit))
          diagnostic->message = fmt::format("the value of {} is not in the sources, so {} is not fully known",
                                            value.text, attribute.name);
      }
    }
  }

  /// Whether anything depends on a group, or selects by one.
  bool groupsMatter() {
    if (!groupsMatter_)
      groupsMatter_ =
          std::ranges::any_of(table_.steps, [](const Step& step) { return !step.definition->neededGroups.empty(); }) ||
          context_.settings.mentionsGroups;
    return *groupsMatter_;
  }

  const Context& context_;
  const StepTable& table_;
  Unknowns& unknowns_;
  Assessment& assessment_;
  HashSet<const ClassFacts*> seen_;
  HashSet<const ClassDecl*> notedPartlyKnown_;
  std::optional<bool> groupsMatter_;
};

}  // namespace

void noteUnknowns(const Context& context, const StepTable& table, Unknowns& unknowns, Assessment& assessment) {
  UnknownsFinder finder(context, table, unknowns, assessment);
  finder.noteOptions();
  finder.noteListeners();
  for (const RunningClass& running : table.classes) finder.noteClass(running);
}

}  // namespace afv::testng
