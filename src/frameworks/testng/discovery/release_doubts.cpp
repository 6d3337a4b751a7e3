// Points to the faults and oddities of old TestNG releases that we do not imitate, where a run meets one.

#include "frameworks/testng/discovery/release_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/release.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

bool isFromInterface(const Definition* definition) {
  return definition->ownerFacts->type->kind == ClassDecl::Kind::Interface;
}

void noteBugsOfVersion6(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  if (std::ranges::any_of(facts.tests, isFromInterface))
    assessment.doubt(
        fmt::format("{} has tests from an interface, which TestNG 6 ignores or crashes on.", facts.simpleName));
  if (release.seesGeneratedMethods() && std::ranges::any_of(facts.members, isFromInterface))
    assessment.doubt(fmt::format("{} has configuration methods or data providers from an interface, which TestNG {} "
                                 "does not look at.",
                                 facts.simpleName, release.version()),
                     facts.type);
  const auto isAfterClass = [](const Definition* member) { return member->kind == ConfigKind::AfterClass; };
  if (release.endsClassesEarly() && std::ranges::any_of(facts.members, isAfterClass))
    assessment.doubt(fmt::format("TestNG {} may run @AfterClass methods before the last test.", release.version()),
                     facts.type);
  const auto isLinkedCopy = [](const Definition* member) {
    return member->copiedInto && !member->neededMethods.empty();
  };
  if (std::ranges::any_of(facts.members, isLinkedCopy))
    assessment.doubt(
        fmt::format("{} has linked configuration methods from a base that is not public, which TestNG 6 may crash on.",
                    facts.simpleName));
}

/// Whether an old release may find a step in the method, or in one that the compiler makes of it, and later ones not.
bool isExtraStep(const MethodDecl& method, const ClassFacts& running) {
  const bool isImplied = running.classTest.annotation && method.returnsVoid && method.visibility == Visibility::Public;
  if (isImplied && method.isStatic && method.name == "main") return true;
  if (method.bridges.empty() && !reflection::classWithCopyOf(method, *running.type)) return false;
  return isImplied ||
         std::ranges::any_of(method.annotations, [](const Annotation& each) { return !testngName(each).empty(); });
}

void noteExtraSteps(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  for (const ClassFacts* level = &facts; level; level = level->base) {
    const auto& methods = level->type->methods;
    const auto extra = std::ranges::find_if(methods, [&](const MethodDecl& each) { return isExtraStep(each, facts); });
    if (extra == methods.end()) continue;
    const std::string_view what = extra->isStatic ? "" : "the compiler's copy of ";
    assessment.doubt(
        fmt::format("TestNG {} may take {}{}.{} for a step.", release.version(), what, level->simpleName, extra->name),
        facts.type);
    return;
  }
}

void noteHiddenClass(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  const auto isOutOfReach = [](const Definition* definition) {
    return definition->owner().visibility != Visibility::Public && definition->method->visibility == Visibility::Public;
  };
  const bool isCreated = release.scheduling() != Scheduling::TwoLists || facts.type->visibility == Visibility::Public;
  if (!isCreated || std::ranges::any_of(facts.tests, isOutOfReach) || std::ranges::any_of(facts.members, isOutOfReach))
    assessment.doubt(fmt::format("{} or its base is not public, so TestNG {} may fail to call its methods.",
                                 facts.simpleName, release.version()));
}

void noteOverriddenDefaults(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  const auto isConfig = [](const Annotation& annotation) {
    return std::ranges::count(configAnnotations, testngName(annotation)) > 0;
  };
  for (const MethodDecl* method : facts.defaultMethods)
    if (std::ranges::any_of(method->annotations, isConfig) && facts.methodsNamed(method->name).size() > 1)
      assessment.doubt(
          fmt::format("{} overrides the configuration method {} of an interface, and TestNG {} may call it twice.",
                      facts.simpleName, method->name, release.version()));
}

void noteMethodArguments(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  const auto isMethod = [](const Parameter& parameter) { return parameter.type.name == "java.lang.reflect.Method"; };
  for (const Definition* test : facts.tests)
    if (!test->provider && std::ranges::any_of(test->method->parameters, isMethod))
      assessment.doubt(
          fmt::format("TestNG {} may fail {}.{} because of its Method argument, and skip what depends on it.",
                      release.version(), facts.simpleName, test->name()));
}

void noteIgnoredOverrides(const Release& release, const ClassFacts& facts, Assessment& assessment) {
  for (const Definition* test : facts.tests)
    if (test->hasIgnore && (test->replaced || !test->annotation))
      assessment.doubt(
          fmt::format("TestNG {} leaves out {}.{} because of its @Ignore, and runs any test that it overrides.",
                      release.version(), test->ownerFacts->simpleName, test->name()));
}

/// The same for annotations that Java takes for equal, unless one of them spells out a default.
std::string keyOf(const Annotation& annotation) {
  std::vector<std::string> parts;
  for (const Attribute& attribute : annotation.attributes) {
    parts.emplace_back(attribute.name);
    for (const Value& value : attribute.values)
      parts.back() +=
          value.kind == Value::Kind::String ? fmt::format("\n{}", value.text) : fmt::to_string(value.number);
  }
  std::ranges::sort(parts);
  return join(parts, "\n");
}

/// Of two classes with equal `@Test` annotations, the second gets the lists that the first inherits.
void noteMixedUpClasses(const RunSettings& settings, const StepTable& table, Assessment& assessment) {
  const bool groupsMatter = settings.mentionsGroups || std::ranges::any_of(table.steps, [](const Step& step) {
                              return !step.definition->neededGroups.empty() || !step.definition->forGroups.empty();
                            });
  const auto isSame = [&](const ClassTest& a, const ClassTest& b) {
    return (!groupsMatter || std::ranges::is_permutation(a.groups, b.groups)) &&
           std::ranges::equal(a.neededMethods, b.neededMethods, {}, &Entry::text, &Entry::text) &&
           std::ranges::equal(a.neededGroups, b.neededGroups, {}, &Entry::text, &Entry::text);
  };
  HashSet<const ClassFacts*> seen;
  HashMap<std::string, const ClassFacts*> firstWith;
  for (const RunningClass& running : table.classes) {
    for (const ClassFacts* level = running.facts; level && seen.insert(level).second; level = level->base) {
      if (level->classTest.holder != level->type) continue;
      const ClassFacts& first = *firstWith.try_emplace(keyOf(*level->classTest.annotation), level).first->second;
      if (!isSame(first.classTest, level->classTest))
        assessment.doubt(
            fmt::format("{} and {} have equal class-level @Test annotations, so TestNG {} may give one "
                        "the groups and dependencies that the other inherits.",
                        first.simpleName, level->simpleName, settings.release.version()));
    }
  }
}

void noteRelease(const RunSettings& settings, const StepTable& table, Assessment& assessment) {
  const Release& release = settings.release;
  if (!release.hasKnownOrder())
    assessment.doubt(fmt::format("The order of TestNG {} is not known, so that of 6.1.1 is shown.", release.version()));
  if (!release.readsGroupDependencies() && !settings.groupDependencies.empty())
    assessment.doubt(fmt::format("TestNG {} does not read the <dependencies> of a suite file.", release.version()));
  if (release.mixesUpClassTests()) noteMixedUpClasses(settings, table, assessment);
}

}  // namespace

void noteReleaseDoubts(const Context& context, const StepTable& table, Assessment& assessment) {
  const Release& release = context.settings.release;
  noteRelease(context.settings, table, assessment);
  for (const RunningClass& running : table.classes) {
    if (release.isVersion6()) noteBugsOfVersion6(release, *running.facts, assessment);
    if (release.seesGeneratedMethods()) noteExtraSteps(release, *running.facts, assessment);
    if (!release.reachesHiddenClasses()) noteHiddenClass(release, *running.facts, assessment);
    if (release.runsOverriddenDefaults()) noteOverriddenDefaults(release, *running.facts, assessment);
    if (release.refusesMethodArgument()) noteMethodArguments(release, *running.facts, assessment);
    if (release.overlooksIgnoredMethods()) noteIgnoredOverrides(release, *running.facts, assessment);
  }
}

}  // namespace afv::testng
