// Links each test to the groups that it depends on, as TestNG's `DependencyMap` does, and reports groups without tests.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/links/links.hpp"
#include "frameworks/testng/plan/bad_pattern.hpp"
#include "frameworks/testng/plan/group_index.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"

namespace afv::testng {
namespace {

class GroupLinker {
 public:
  GroupLinker(const Context& context, const StepTable& table, const Unknowns& unknowns, Dependencies& dependencies,
              Assessment& assessment)
      : context_(context),
        table_(table),
        unknowns_(unknowns),
        dependencies_(dependencies),
        assessment_(assessment),
        index_(context, table) {}

  void link(StepNumber test) {
    for (const Entry* entry : index_.neededBy(test)) {
      const auto groups = index_.matching(*entry);
      bool hasMember = false;
      for (const uint32_t group : groups) {
        AwaitedGroup& awaited = awaitedGroupNamed(index_.names()[group], index_.membersOf(group));
        addDependent(awaited, test, *entry);
        hasMember = hasMember || !awaited.members.empty();
      }
      if (context_.settings.release.schedulesBareNames() && !groups.empty() &&
          index_.names()[groups.back()] != entry->text)
        assessment_.doubt(
            fmt::format("TestNG {} may refuse a pattern in dependsOnGroups.", context_.settings.release.version()));
      if (groups.empty()) addDependent(awaitedGroupNamed(entry->text, {}), test, *entry);
      if (!hasMember && entry->isKnown)
        judgeMiss(test, *entry,
                  groups.empty() ? std::nullopt : std::optional(index_.membersOf(groups.front()).front()));
    }
  }

 private:
  AwaitedGroup& awaitedGroupNamed(std::string_view group, std::span<const StepNumber> members) {
    const auto [known, isNew] = placeOfGroup_.emplace(group, dependencies_.groups.size());
    if (isNew) {
      AwaitedGroup& awaited = dependencies_.groups.emplace_back();
      awaited.name = group;
      std::ranges::copy_if(members, std::back_inserter(awaited.members),
                           [&](StepNumber member) { return table_.steps[member].isScheduled(); });
    }
    return dependencies_.groups[known->second];
  }

  static void addDependent(AwaitedGroup& awaited, StepNumber test, const Entry& entry) {
    if (!awaited.dependents.empty() && awaited.dependents.back() == test) return;
    awaited.dependents.push_back(test);
    awaited.origins.push_back(&entry);
  }

  /// `dropped` is a member that does not run, if there is one.
  void judgeMiss(StepNumber test, const Entry& entry, std::optional<StepNumber> dropped) {
    const Step& step = table_.steps[test];
    if (step.isScheduled() &&
        reportBadPattern(assessment_, context_.patterns.get(entry.text, Dollar::Anchor), entry, table_.culprit(test)))
      return;
    const bool isIgnored = step.definition->ignoresMissing && !context_.settings.release.refusesIgnoredMisses();
    if (isIgnored || step.state == Step::State::Deselected) return;
    std::string doubt = uncertainty(test, entry);
    // The oldest releases only skip the test.
    if (doubt.empty() && step.isScheduled()) doubt = context_.settings.doubtAboutVersion();
    Diagnostic* diagnostic = nullptr;
    if (step.isScheduled())
      diagnostic = assessment_.refuse("missing-group", doubt, entry.location, table_.culprit(test));
    else if (!dropped && doubt.empty() && !context_.settings.hasClassList)
      diagnostic =
          assessment_.reporter().open("stale-dependency", Severity::Warning, entry.location, table_.culprit(test));
    if (!diagnostic) return;
    diagnostic->cause = entry.text;
    diagnostic->message = fmt::format("{} depends on group \"{}\", {}", step.definition->name(), entry.text,
                                      dropped ? "but none of its tests runs" : "which has no tests");
    if (dropped)
      addNote(*diagnostic,
              fmt::format("{} is {}", table_.labelOf(*dropped), afv::describe(table_.steps[*dropped].whyNotRun)),
              locationOf(*table_.definitionOf(*dropped).method));
    else
      explainEmptyGroup(*diagnostic, entry);
    if (!step.isScheduled())
      addNote(*diagnostic, "once this test is enabled, no test of its run will start");
    else
      addConsequence(*diagnostic, refusesRun);
  }

  void explainEmptyGroup(Diagnostic& diagnostic, const Entry& entry) {
    const auto isDefine = [&](const XmlGroup& define) { return define.name.text == entry.text; };
    if (std::ranges::any_of(context_.settings.definedGroups, isDefine))
      addNote(diagnostic, "a <define> can be used in <run>, but it is not a group to depend on");
    else if (const ClassDecl* holder = context_.settings.hasClassList ? holderOf(entry.text) : nullptr)
      addNote(diagnostic,
              fmt::format("{} names the group, but {}", withoutPackage(holder->name),
                          context_.settings.suiteTest ? "dependencies do not reach outside a <test>"
                                                      : "the build does not run the two classes together"),
              {holder->file, holder->nameSpan});
    else
      offerName(diagnostic, assessment_.reporter().suggest(entry.text, index_.names()), entry.isLiteral);
  }

  std::string uncertainty(StepNumber test, const Entry& entry) {
    if (table_.definitionOf(test).hasUnknownSwitch) return "its annotation uses a constant that is not in the sources";
    if (!unknowns_.hiddenTests.empty()) return unknowns_.hiddenTests;
    if (!unknowns_.hiddenGroups.empty()) return unknowns_.hiddenGroups;
    if (const std::string_view outside = table_.classOf(test).facts->unknownInterface; !outside.empty())
      return fmt::format("a default method of {}, which is not in the sources, may be in the group", outside);
    if (context_.settings.hasClassList && !unknowns_.hasFactory) return {};
    const ClassDecl* holder = holderOf(entry.text);
    if (!holder) return {};
    return fmt::format("{} may add {}, which names the group",
                       context_.settings.hasClassList ? "a factory" : "a suite file", holder->name);
  }

  /// A class with tests in the group that is not among those of the plan or, for a module, is in another one. Those
  /// of the run's own module come first.
  const ClassDecl* holderOf(std::string_view group) {
    if (!context_.settings.hasClassList && !context_.settings.hasBuild) return nullptr;
    if (inPlan_.empty())
      for (const RunningClass& running : table_.classes)
        for (const ClassDecl* type : reflection::withSupertypes(running.type())) inPlan_.insert(type);
    const ClassDecl* holder = nullptr;
    for (const ClassDecl* type : context_.inventory.holdersOf(group)) {
      if (inPlan_.contains(type)) continue;
      if (isWithin(type->file, context_.settings.modulePath)) return type;
      if (!holder) holder = type;
    }
    return holder;
  }

  const Context& context_;
  const StepTable& table_;
  const Unknowns& unknowns_;
  Dependencies& dependencies_;
  Assessment& assessment_;
  GroupIndex index_;
  HashMap<std::string_view, size_t> placeOfGroup_;
  HashSet<const ClassDecl*> inPlan_;  ///< Filled when first needed.
};

}  // namespace

void linkGroups(const Context& context, const StepTable& table, const Unknowns& unknowns, Dependencies& dependencies,
                Assessment& assessment) {
  const auto needsGroup = [](const Step& step) {
    return step.definition->isTest() && !step.definition->neededGroups.empty();
  };
  if (std::ranges::none_of(table.steps, needsGroup) && context.settings.groupDependencies.empty()) return;
  GroupLinker linker(context, table, unknowns, dependencies, assessment);
  for (const RunningClass& running : table.classes)
    for (const StepNumber test : running.tests()) linker.link(test);
}

}  // namespace afv::testng
