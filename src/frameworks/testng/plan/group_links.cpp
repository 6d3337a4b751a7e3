#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

class GroupLinker {
 public:
  explicit GroupLinker(Plan& plan) : plan_(plan), index_(plan) {}

  void link(StepIndex test) {
    for (const Entry* entry : index_.neededBy(test)) {
      const auto groups = index_.matching(*entry);
      bool hasMember = false;
      for (const uint32_t group : groups) {
        Hub& hub = hubOf(index_.names()[group], index_.membersOf(group));
        addDependent(hub, test, *entry);
        hasMember = hasMember || !hub.members.empty();
      }
      if (groups.empty()) addDependent(hubOf(entry->text, {}), test, *entry);
      if (!hasMember && entry->isKnown)
        judgeMiss(test, *entry,
                  groups.empty() ? std::nullopt : std::optional(index_.membersOf(groups.front()).front()));
    }
  }

 private:
  Hub& hubOf(std::string_view group, std::span<const StepIndex> members) {
    const auto [known, isNew] = hubIndex_.emplace(group, plan_.hubs.size());
    if (isNew) {
      Hub& hub = plan_.hubs.emplace_back();
      hub.group = group;
      std::ranges::copy_if(members, std::back_inserter(hub.members),
                           [&](StepIndex member) { return plan_.steps[member].isScheduled(); });
    }
    return plan_.hubs[known->second];
  }

  static void addDependent(Hub& hub, StepIndex test, const Entry& entry) {
    if (!hub.dependents.empty() && hub.dependents.back() == test) return;
    hub.dependents.push_back(test);
    hub.origins.push_back(&entry);
  }

  /// `dropped` is a member that does not run, if there is one.
  void judgeMiss(StepIndex test, const Entry& entry, std::optional<StepIndex> dropped) {
    const Step& step = plan_.steps[test];
    if (step.isScheduled() &&
        reportBadPattern(plan_, plan_.context.patterns.get(entry.text, Dollar::Anchor), entry, plan_.culprit(test)))
      return;
    if (step.definition->ignoresMissing || step.state == Step::State::Deselected) return;
    std::string doubt = uncertainty(test, entry);
    // The oldest releases only skip the test.
    if (doubt.empty() && step.isScheduled()) doubt = plan_.doubtAboutVersion();
    Diagnostic* diagnostic = nullptr;
    if (step.isScheduled())
      diagnostic = plan_.refuse("missing-group", doubt, entry.location, plan_.culprit(test));
    else if (!dropped && doubt.empty() && !plan_.xml)
      diagnostic =
          plan_.context.reporter.open("stale-dependency", Severity::Warning, entry.location, plan_.culprit(test));
    if (!diagnostic) return;
    diagnostic->message = fmt::format("{} depends on group \"{}\", {}", step.definition->name(), entry.text,
                                      dropped ? "but none of its tests runs" : "which has no tests");
    if (dropped)
      addNote(*diagnostic,
              fmt::format("{} is {}", plan_.labelOf(*dropped), afv::describe(plan_.steps[*dropped].whyNotRun)),
              locationOf(*plan_.definitionOf(*dropped).method));
    else
      explainEmptyGroup(*diagnostic, entry);
    if (!step.isScheduled())
      addNote(*diagnostic, "once this test is enabled, TestNG refuses the whole run");
    else
      addNote(*diagnostic, diagnostic->severity == Severity::Error ? std::string(refusesRun)
                                                                   : "if it is so, TestNG refuses the whole run");
  }

  void explainEmptyGroup(Diagnostic& diagnostic, const Entry& entry) {
    const auto isDefine = [&](const XmlGroup& define) { return define.name.text == entry.text; };
    if (plan_.xml && std::ranges::any_of(plan_.xml->defines, isDefine))
      addNote(diagnostic, "a <define> can be used in <run>, but it is not a group to depend on");
    else if (const ClassDecl* holder = plan_.xml ? holderOf(entry.text) : nullptr)
      addNote(diagnostic,
              fmt::format("{} names the group, but dependencies do not reach outside a <test>",
                          withoutPackage(holder->name)),
              {holder->file, holder->nameSpan});
    else
      offerName(diagnostic, plan_.context.reporter.suggest(entry.text, index_.names()), entry.isLiteral);
  }

  std::string uncertainty(StepIndex test, const Entry& entry) {
    if (plan_.definitionOf(test).hasUnknownSwitch) return "its annotation uses a constant that is not in the sources";
    if (!plan_.hiddenTests.empty()) return plan_.hiddenTests;
    if (!plan_.hiddenGroups.empty()) return plan_.hiddenGroups;
    if (const std::string_view outside = plan_.classOf(test).facts->unknownInterface; !outside.empty())
      return fmt::format("a default method of {}, which is not in the sources, may be in the group", outside);
    if (plan_.xml && !plan_.hasFactory) return {};
    const ClassDecl* holder = holderOf(entry.text);
    if (!holder) return {};
    return fmt::format("{} may add {}, which names the group", plan_.xml ? "a factory" : "a suite file", holder->name);
  }

  /// A class with tests in the group that is not among those of the plan or, for a module, is in another one.
  const ClassDecl* holderOf(std::string_view group) {
    if (!plan_.xml && plan_.context.module.tool == BuildTool::None) return nullptr;
    if (inPlan_.empty())
      for (const RunningClass& running : plan_.classes)
        for (const ClassDecl* type : reflection::withSupertypes(running.type())) inPlan_.insert(type);
    for (const ClassDecl* type : plan_.context.inventory.holdersOf(group))
      if (!inPlan_.contains(type)) return type;
    return nullptr;
  }

  Plan& plan_;
  GroupIndex index_;
  HashMap<std::string_view, size_t> hubIndex_;
  HashSet<const ClassDecl*> inPlan_;  ///< Filled when first needed.
};

}  // namespace

void linkGroups(Plan& plan) {
  const auto needsGroup = [](const Step& step) {
    return step.definition->isTest() && !step.definition->neededGroups.empty();
  };
  if (std::ranges::none_of(plan.steps, needsGroup) && (!plan.xml || plan.xml->dependencies.empty())) return;
  GroupLinker linker(plan);
  for (const RunningClass& running : plan.classes)
    for (const StepIndex test : running.tests()) linker.link(test);
}

}  // namespace afv::testng
