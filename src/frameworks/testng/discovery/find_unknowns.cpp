// Looks through the settings and classes of a run for what only running it would tell.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/discovery/listeners.hpp"
#include "support/paths.hpp"
#include "support/version_number.hpp"

namespace afv::testng {
namespace {

/// The attributes that shape the graph or the order.
constexpr auto shapingAttributes =
    std::to_array<std::string_view>({"groups", "dependsOnMethods", "dependsOnGroups", "enabled", "priority",
                                     "alwaysRun", "ignoreMissingDependencies", "invocationCount", "value"});

constexpr std::string_view anyConstant = "The annotations of some classes use constants whose values are unknown.";
constexpr std::string_view anyHiddenSteps =
    "Some classes may have more steps, as their base class is not in the sources or their file could be read only in "
    "part.";

class UnknownsFinder {
 public:
  UnknownsFinder(const Context& context, const StepTable& table, Unknowns& unknowns, Assessment& assessment)
      : context_(context), table_(table), unknowns_(unknowns), assessment_(assessment) {}

  void noteClass(const RunningClass& running, std::span<const ClassDecl* const> reportedElsewhere) {
    for (const ClassDecl* type : reflection::withSupertypes(running.type())) {
      const ClassFacts& facts = context_.catalog().factsOf(*type);
      if (!facts.hasUnknowns) continue;
      if (!doubtsOfType_.contains(type)) {
        const auto same = std::ranges::lower_bound(reportedElsewhere, running.type().name, {}, &ClassDecl::name);
        reportsConstants_ = same == reportedElsewhere.end() || *same != &running.type() || running.tests().empty();
        noteDeclarations(*type, doubtsOfType_[type]);
      }
      for (const std::string& doubt : doubtsOfType_.at(type)) assessment_.doubt(doubt, &running.type(), anyConstant);
    }
    if (running.facts->partlyKnown) notePartlyKnown(running);
  }

  void noteOptions() {
    const RunOptions& options = context_.settings.options;
    noteThreads(options.parallel);
    if (!options.placeholder.empty())
      hideTests(fmt::format("the value of \"{}\" in the suite file is unknown", options.placeholder));
    if (options.hasSelectors) hideTests("the suite's method selectors decide at run time which tests run");
  }

  /// Generated tests are not known, and those in Kotlin, Groovy or Scala only once they are compiled. A `<class>` that
  /// names one is missed anyway.
  void noteUnseenClasses() {
    const ModuleDecl* module = context_.findModule();
    const XmlTest* test = context_.settings.suiteTest;
    if (test && test->packages.empty() && test->file->packages.empty()) return;
    if (std::string why = whyBuildMayAddClasses(context_.settings); !why.empty())
      unknowns_.hiddenGroups = std::move(why);
    if (!module || module->uncompiledTests.empty()) return;
    unknowns_.hiddenGroups = fmt::format("{} is not compiled", fileNameOf(module->uncompiledTests.front()));
    if (context_.settings.hasClassList)
      assessment_.doubt(fmt::format("{}, so more tests may run.", unknowns_.hiddenGroups));
  }

  void noteListeners() {
    for (const auto& [name, file, entry] : context_.settings.listeners) {
      const ClassDecl* type = context_.findClass(name, file);
      addListener({name, type, Registered::BeforeDiscovery});
      if (!type && mayChangeSuite(name) && unknowns_.hiddenChanges.empty() && !whyClassMayExist(context_, name).empty())
        unknowns_.hiddenChanges =
            fmt::format("the listener {} is not in the sources, and may change annotations", name);
    }
  }

 private:
  void addListener(const Listener& listener) {
    if (seenListeners_.insert(listener.name).second) noteListener(context_.settings, unknowns_, assessment_, listener);
  }

  void noteThreads(std::string_view parallel) {
    const auto is = [&](std::string_view mode) {
      return std::ranges::equal(parallel, mode, {},
                                [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
    };
    if (parallel.empty()) return;
    if (is("tests")) {
      // What it does to the order of classes has been compared only from this release on.
      if (table_.classes.size() > 1 && !isAtLeast(context_.settings.release.version(), {6, 14}))
        assessment_.doubt("Before TestNG 6.14, parallel=\"tests\" may change the order of the classes of a <test>.");
      return;
    }
    if (!is("classes"))
      assessment_.doubt(fmt::format("With parallel=\"{}\", tests run on several threads.", parallel));
    else if (!isOneClassWithoutDependencies())
      assessment_.doubt(
          "With parallel=\"classes\", classes run side by side, and a test starts as soon as it is ready.");
  }

  /// Such a class gets one thread, which takes its tests in the usual order.
  bool isOneClassWithoutDependencies() const {
    const auto hasTests = [](const RunningClass& running) { return !running.tests().empty(); };
    return std::ranges::count_if(table_.classes, hasTests) <= 1 && context_.settings.groupDependencies.empty() &&
           std::ranges::none_of(table_.steps, [](const Step& step) { return step.definition->hasDependencies(); });
  }

  void hideTests(std::string why) {
    assessment_.doubt(fmt::format("It is not certain which tests run: {}.", why));
    unknowns_.hiddenChanges = why;
    unknowns_.hiddenTests = std::move(why);
  }

  void notePartlyKnown(const RunningClass& running) {
    const ClassDecl& partlyKnown = *running.facts->partlyKnown;
    assessment_.doubt(partlyKnown.isIncomplete
                          ? fmt::format("{}, so it may have more steps.", whyMethodsMayBeHidden(*running.facts))
                          : fmt::format("The base class {} is not in the sources, and may contain more steps.",
                                        partlyKnown.unknownSuperclass),
                      &running.type(), anyHiddenSteps);
    if (!notedPartlyKnown_.insert(&partlyKnown).second) return;
    unknowns_.hiddenGroups = whyMethodsMayBeHidden(*running.facts);
    if (partlyKnown.isIncomplete) return;
    if (Diagnostic* diagnostic =
            assessment_.reporter().open("unknown-base-class", Severity::Info,
                                        {partlyKnown.file, partlyKnown.superclassSpan}, {&partlyKnown, nullptr})) {
      diagnostic->message = fmt::format("the base class {} is not in the sources", partlyKnown.unknownSuperclass);
      diagnostic->cause = partlyKnown.unknownSuperclass;
      addNote(*diagnostic, "tests and configuration methods that it declares are not shown");
    }
  }

  /// `doubts` gets those that touch only the classes which are of this type.
  void noteDeclarations(const ClassDecl& type, std::vector<std::string>& doubts) {
    if (context_.catalog().factsOf(type).mayShowBridges)
      doubts.push_back(
          fmt::format("If an interface of {} that is not in the sources has a default method, TestNG also "
                      "sees the methods that the compiler adds to the class.",
                      withoutPackage(type.name)));
    for (const Annotation& annotation : type.annotations) {
      if (testngName(annotation) == "Test") noteConstants(annotation, {&type, nullptr}, doubts);
      if (testngName(annotation) != "Listeners") continue;
      for (const Value& value : valuesOf(&annotation, "value"))
        addListener({value.text, value.declaration, Registered::ByAnnotation});
    }
    for (const MethodDecl& method : type.methods) {
      for (const Annotation& annotation : method.annotations) {
        const std::string_view name = testngName(annotation);
        if (name == "Test" || name.starts_with("Before") || name.starts_with("After"))
          noteConstants(annotation, {nullptr, &method}, doubts);
        if (name == "ObjectFactory") unknowns_.hasFactory = true;
      }
    }
  }

  void noteConstants(const Annotation& annotation, Culprit culprit, std::vector<std::string>& doubts) {
    const ClassDecl& holder = culprit.method ? *culprit.method->owner : *culprit.runningClass;
    for (const Attribute& attribute : annotation.attributes) {
      for (const Value& value : attribute.values) {
        if (value.kind != Value::Kind::Unknown || std::ranges::count(shapingAttributes, attribute.name) == 0) continue;
        if (attribute.name == "groups")
          unknowns_.hiddenGroups.assign("the group ").append(value.text).append(" has an unknown value");
        const auto doubt = [&] {
          return fmt::format("The value of {}, used for {}, is unknown.", value.text, attribute.name);
        };
        // An unknown dependency may lead into any class, and so may the group that a configuration method surrounds.
        if (attribute.name.starts_with("dependsOn") || testngName(annotation).ends_with("Groups"))
          assessment_.doubt(doubt());
        else if (attribute.name != "groups" || groupsMatter())
          doubts.push_back(doubt());
        if (reportsConstants_) reportConstant(value, attribute.name, {holder.file, value.span}, culprit);
      }
    }
  }

  void reportConstant(const Value& value, std::string_view attribute, Location location, Culprit culprit) {
    Diagnostic* diagnostic = assessment_.reporter().open("unknown-constant", Severity::Info, location, culprit);
    if (!diagnostic) return;
    diagnostic->message =
        fmt::format("the value of {} is not in the sources, so {} is not fully known", value.text, attribute);
    // All constants of a class are unknown for one reason.
    diagnostic->cause = value.text.substr(0, value.text.rfind('.'));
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
  HashMap<const ClassDecl*, std::vector<std::string>> doubtsOfType_;
  HashSet<std::string_view> seenListeners_;
  HashSet<const ClassDecl*> notedPartlyKnown_;
  std::optional<bool> groupsMatter_;
  bool reportsConstants_ = true;  ///< For the class in hand.
};

}  // namespace

void noteUnknowns(const Context& context, const StepTable& table, std::span<const ClassDecl* const> reportedElsewhere,
                  Unknowns& unknowns, Assessment& assessment) {
  UnknownsFinder finder(context, table, unknowns, assessment);
  finder.noteOptions();
  finder.noteUnseenClasses();
  finder.noteListeners();
  for (const RunningClass& running : table.classes) finder.noteClass(running, reportedElsewhere);
}

}  // namespace afv::testng
