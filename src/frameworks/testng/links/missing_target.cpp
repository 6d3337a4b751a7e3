// Words the diagnostics for a `dependsOnMethods` entry that matches nothing, with the likely cause.

#include "frameworks/testng/links/missing_target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/java_pattern.hpp"
#include "support/paths.hpp"

namespace afv::testng {
namespace {

/// An entry without a match. Its target is the method that its author meant, if there is one.
class MissedEntry {
 public:
  MissedEntry(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
              StepNumber step, const Entry& entry)
      : context_(context),
        table_(table),
        matcher_(matcher),
        unknowns_(unknowns),
        step_(step),
        entry_(entry),
        query_(queryOf(entry)),
        definition_(table.definitionOf(step)),
        running_(table.classOf(step)),
        owner_(entry.owner) {
    if (!owner_ && query_.isQualified) owner_ = context.findClass(query_.owner, running_.type().file);
    if (!owner_) return;
    for (const MethodDecl* method : context.catalog().methodsNamed(*owner_, query_.name))
      if ((method->owner == owner_ || (entry.owner && reflection::classWithCopyOf(*method, *owner_) == owner_)) &&
          !target_)
        target_ = method;
    targetStep_ = findTargetStep();
  }

  /// Why the target may be there all the same.
  std::string uncertainty() const {
    if (!entry_.isKnown) return fmt::format("the value of {} is unknown", entry_.text);
    if (definition_.hasUnknownSwitch) return "its annotation uses a constant that is not in the sources";
    if (entry_.isAmbiguous) return "several classes have a method of that name";
    if (!unknowns_.hiddenTests.empty()) return unknowns_.hiddenTests;
    if (mayMeanCopy(context_.settings.release, running_, definition_.method) ||
        mayMeanCopy(context_.settings.release, running_, target_))
      return std::string(copyDoubt);
    if (targetStep_) return table_.steps[*targetStep_].state == Step::State::Deselected ? unknowns_.hiddenGroups : "";
    if (running_.facts->partlyKnown) return whyMethodsMayBeHidden(*running_.facts);
    if (isTargetCopy() && reflection::hasUnseenInterface(*owner_))
      return "TestNG takes the copy for a test if an interface that is not in the sources has a default method";
    if (owner_) return uncertaintyAboutOwner();
    if (!isPlainName(entry_.text)) return unknowns_.hiddenGroups;
    if (query_.owner.find('.') != std::string_view::npos) return whyClassMayExist(context_, query_.owner);
    if (query_.isQualified || running_.facts->unknownInterface.empty()) return {};
    return fmt::format("it may be a default method of {}, which is not in the sources",
                       running_.facts->unknownInterface);
  }

  /// Whether even the oldest releases refuse it. They excuse `alwaysRun`, and pull in more prerequisites.
  bool isAlwaysRefused() const {
    const bool isTargetDeselected = targetStep_ && table_.steps[*targetStep_].state == Step::State::Deselected;
    return !definition_.alwaysRun && !definition_.ignoresMissing && !isTargetDeselected;
  }

  /// After `describe`: the sources have nothing like the name, and a base class that they lack may well have it.
  bool isLikelyInUnknownBase() const {
    const ClassDecl* partlyKnown = running_.facts->partlyKnown;
    return !target_ && !targetStep_ && !hasLookalike_ && !query_.isQualified && partlyKnown &&
           !partlyKnown->isIncomplete;
  }

  bool namesMethod() const { return target_ != nullptr; }

  /// TestNG has one message for a method that exists and another for one that does not.
  std::string_view code() const {
    const bool isLenient = definition_.alwaysRun || definition_.ignoresMissing;
    if (definition_.isTest()) return target_ && !isLenient ? "excluded-dependency" : "missing-method";
    const bool hasPeer = std::ranges::any_of(running_.configs(), [&](StepNumber other) {
      return other != step_ && table_.steps[other].isScheduled() && table_.definitionOf(other).kind == definition_.kind;
    });
    return target_ || (!hasPeer && context_.settings.release.schedulesPatterns()) ? "excluded-dependency"
                                                                                  : "missing-method";
  }

  void describe(Diagnostic& diagnostic, Reporter& reporter) {
    diagnostic.message = fmt::format("{} depends on \"{}\", which {}", definition_.name(), entry_.text, problem());
    diagnostic.cause =
        fmt::format("{} in {}", entry_.text, owner_ ? std::string_view(owner_->name) : ancestorToBlame());
    if (target_ && target_ != definition_.method)
      addNote(diagnostic, fmt::format("{} is declared here", target_->name), locationOf(*target_));
    if (!target_) suggestName(diagnostic, reporter);
    if (!hint_.empty()) addNote(diagnostic, hint_);
    if (&definition_.owner() != &running_.type() && target_)
      addNote(diagnostic, fmt::format("this happens when {} runs the test", withoutPackage(running_.type().name)),
              {running_.type().file, running_.type().nameSpan});
  }

 private:
  /// Many classes may miss one method of a base class that they share.
  std::string_view ancestorToBlame() const {
    const ClassDecl* partlyKnown = running_.facts->partlyKnown;
    return partlyKnown && !partlyKnown->isIncomplete ? partlyKnown->unknownSuperclass : definition_.owner().name;
  }

  std::optional<StepNumber> findTargetStep() const {
    if (!target_) return std::nullopt;
    for (const StepNumber test : running_.testsNamed(query_.name))
      if (&table_.definitionOf(test).owner() == owner_ || &table_.definitionOf(test).owner() == &running_.type())
        return test;
    for (const StepNumber config : running_.configs())
      if (table_.definitionOf(config).method == target_) return config;
    const auto elsewhere = entry_.owner ? std::span<const StepNumber>() : matcher_.exactly(query_);
    return elsewhere.empty() ? std::nullopt : std::optional(elsewhere.front());
  }

  std::string uncertaintyAboutOwner() const {
    const ClassFacts& facts = context_.catalog().factsOf(*owner_);
    if (facts.partlyKnown) return whyMethodsMayBeHidden(facts);
    if (context_.settings.hasClassList)
      return unknowns_.hasFactory && !entry_.owner ? "a factory may add its class" : "";
    return isTestOfOtherModule() ? "a suite file may add its class" : "";
  }

  /// The class has the target only as a copy that the compiler made of an inherited method.
  bool isTargetCopy() const { return target_ && target_->owner != owner_; }

  bool isTargetTest() const {
    return target_ && std::ranges::count(context_.catalog().factsOf(*owner_).tests, target_, &Definition::method) > 0;
  }

  bool isTestOfOtherModule() const {
    return !entry_.owner && isTargetTest() && !isWithin(owner_->file, context_.settings.modulePath);
  }

  std::string problemWithStep(StepNumber found) {
    const Step& target = table_.steps[found];
    const Definition& other = *target.definition;
    if (found == step_) return "is the method itself";
    if (other.isTest() != definition_.isTest() || (!other.isTest() && other.kind != definition_.kind))
      return fmt::format("is a @{} method, not a @{} method", other.isTest() ? "Test" : annotationOf(other.kind),
                         definition_.isTest() ? "Test" : annotationOf(definition_.kind));
    if (!target.isScheduled()) {
      target_ = other.method;
      return other.isTest() || target.state == Step::State::Deselected
                 ? fmt::format("is {}", afv::describe(target.whyNotRun))
                 : "is in a disabled class";
    }
    if (&other.owner() != owner_ && !context_.settings.release.hidesNestedTests()) {
      hint_ = fmt::format("TestNG {} looks for the name only in {}; later releases also look in the class that runs it",
                          context_.settings.release.version(), withoutPackage(owner_->name));
      return fmt::format("{} overrides", withoutPackage(other.owner().name));
    }
    hint_ = fmt::format("this is a bug of TestNG {}: move the tests to a top-level class, or use dependsOnGroups",
                        context_.settings.release.version());
    return "TestNG cannot see, as it is declared in a nested class";
  }

  /// The end of the sentence "a depends on b, which ...". It may also set the hint.
  std::string problem() {
    if (targetStep_) return problemWithStep(*targetStep_);
    if (!target_ && !uncertainty().empty()) return "is not in the sources that were read";
    if (!target_) return isPlainName(entry_.text) ? "does not exist" : "matches no test";
    if (!definition_.isTest())
      return fmt::format("is not a @{} method of {}", annotationOf(definition_.kind),
                         withoutPackage(running_.type().name));
    if (isTargetCopy() && isTargetTest()) {
      hint_ = fmt::format("{0} is not public, so the compiler copies its public methods into {1}: make {0} public",
                          withoutPackage(target_->owner->name), withoutPackage(owner_->name));
      return fmt::format("TestNG takes for a method of {} that is not a test", withoutPackage(owner_->name));
    }
    if (const auto same = running_.testsNamed(query_.name); entry_.owner && !same.empty()) {
      const ClassDecl& other = table_.definitionOf(same.front()).owner();
      if (reflection::inheritsFrom(*owner_, other)) {
        hint_ = fmt::format("the test is still the one in {}: give the override a @Test of its own",
                            withoutPackage(other.name));
        return "is an override without @Test";
      }
      hint_ = "TestNG looks for the name only in the class that declares the dependency and in the class that runs it";
      return fmt::format("{} overrides", withoutPackage(other.name));
    }
    if (isTargetTest() && context_.settings.suiteTest)
      return fmt::format("is not in the <test> \"{}\"", context_.settings.name);
    if (isTargetTest())
      return context_.settings.hasClassList ? "the build does not run together with it"
                                            : "no class of this module runs";
    return findTestng(target_->annotations, "Test") ? "returns a value, so it is not a test" : "is not a test";
  }

  /// The right qualifier if only that is wrong, and else the nearest name.
  void suggestName(Diagnostic& diagnostic, Reporter& reporter) {
    if (!reporter.canSuggest()) return;
    if (query_.isQualified && definition_.isTest()) {
      for (const StepNumber test : matcher_.exactly({{}, query_.name, false})) {
        const std::string_view runner = table_.classOf(test).type().name;
        if (test == step_ || withoutPackage(runner) != withoutPackage(query_.owner)) continue;
        offerName(diagnostic, table_.definitionOf(test).qualifiedName(), entry_.isLiteral);
        hint_ = "a test is named by the class that declares it, with its package";
        return;
      }
    }
    std::vector<std::string_view> names;
    if (owner_) {
      for (const Definition* test : context_.catalog().factsOf(*owner_).tests) names.push_back(test->name());
    } else {
      for (const StepNumber other : definition_.isTest() ? running_.tests() : running_.configs())
        if (other != step_) names.push_back(table_.definitionOf(other).name());
    }
    const std::string_view nearest = reporter.suggest(query_.name, names);
    if (nearest.empty()) return;
    hasLookalike_ = true;
    offerName(diagnostic, owner_ ? fmt::format("{}.{}", query_.owner, nearest) : std::string(nearest),
              entry_.isLiteral);
  }

  const Context& context_;
  const StepTable& table_;
  const Matcher& matcher_;
  const Unknowns& unknowns_;
  StepNumber step_;
  const Entry& entry_;
  Query query_;
  const Definition& definition_;
  const RunningClass& running_;
  const ClassDecl* owner_;              ///< The class that the entry names.
  const MethodDecl* target_ = nullptr;  ///< The method of that name in it.
  std::optional<StepNumber> targetStep_;
  std::string hint_;
  bool hasLookalike_ = false;
};

}  // namespace

bool mayMeanCopy(const Release& release, const RunningClass& running, const MethodDecl* method) {
  return release.seesGeneratedMethods() && method && reflection::classWithCopyOf(*method, running.type());
}

bool reportMiss(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
                Assessment& assessment, StepNumber step, const Entry& entry, Miss miss) {
  MissedEntry missed(context, table, matcher, unknowns, step, entry);
  std::string uncertainty = missed.uncertainty();
  const bool isUnknown = !uncertainty.empty();
  if (!isUnknown && (miss == Miss::RefusedByOlder || (miss == Miss::Refused && !missed.isAlwaysRefused())))
    uncertainty = context.settings.doubtAboutVersion();
  Reporter& reporter = assessment.reporter();
  Diagnostic* diagnostic = nullptr;
  Consequence consequence = refusesRun;
  if (miss == Miss::Refused || miss == Miss::RefusedByOlder) {
    diagnostic = assessment.refuse(missed.code(), uncertainty, entry.location, table.culprit(step));
  } else if (miss == Miss::HiddenByAlwaysRun) {
    assessment.doubt(
        fmt::format("\"{}\" matches nothing, so in its place {} waits for any one of its other prerequisites.",
                    entry.text, table.labelOf(step)));
    if (uncertainty.empty())
      diagnostic = reporter.open("hidden-missing-dependency", Severity::Warning, entry.location, table.culprit(step));
    consequence.possible = "because of alwaysRun, TestNG silently ignores this entry";
  } else if (miss == Miss::Stale && uncertainty.empty() && !missed.namesMethod()) {
    diagnostic = reporter.open("stale-dependency", Severity::Warning, entry.location, table.culprit(step));
    consequence.possible = "once this test is enabled, no test of its run will start";
  }
  if (diagnostic) {
    missed.describe(*diagnostic, reporter);
    addConsequence(*diagnostic, consequence);
    if (missed.isLikelyInUnknownBase()) diagnostic->severity = Severity::Info;
  }
  return isUnknown;
}

}  // namespace afv::testng
