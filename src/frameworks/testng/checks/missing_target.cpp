#include "frameworks/testng/checks/missing_target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"
#include "support/paths.hpp"

namespace afv::testng {
namespace {

std::string qualifiedNameOf(const Definition& definition) {
  return fmt::format("{}.{}", definition.owner().name, definition.name());
}

class MissedEntry {
 public:
  MissedEntry(Plan& plan, Matcher& matcher, StepIndex step, const Entry& entry)
      : plan_(plan),
        matcher_(matcher),
        step_(step),
        entry_(entry),
        query_(queryOf(entry)),
        definition_(plan.definitionOf(step)),
        running_(plan.classOf(step)),
        owner_(entry.owner) {
    if (!owner_ && query_.isQualified)
      owner_ = reflection::findClass(plan.context.inventory.declarations(), query_.owner, running_.type().file);
    if (!owner_) return;
    for (const MethodDecl* method : plan.catalog.methodsNamed(*owner_, query_.name))
      if ((method->owner == owner_ || (entry.owner && reflection::copierOf(*method, *owner_) == owner_)) && !target_)
        target_ = method;
    targetStep_ = findTargetStep();
  }

  /// Why the target may be there all the same.
  std::string uncertainty() const {
    if (!entry_.isKnown) return fmt::format("the value of {} is unknown", entry_.text);
    if (definition_.hasUnknownSwitch) return "its annotation uses a constant that is not in the sources";
    if (entry_.isAmbiguous) return "several classes have a method of that name";
    if (!plan_.hiddenTests.empty()) return plan_.hiddenTests;
    if (targetStep_) return plan_.steps[*targetStep_].state == Step::State::Deselected ? plan_.hiddenGroups : "";
    if (running_.facts->gap) return describeGap(*running_.facts);
    const auto hasUnknownInterface = [](const ClassDecl* type) {
      return type->hasJdkInterface || !type->unknownInterfaces.empty();
    };
    if (isTargetCopy() && std::ranges::any_of(reflection::withSupertypes(*owner_), hasUnknownInterface))
      return "TestNG takes the copy for a test if an interface that is not in the sources has a default method";
    if (owner_) return uncertaintyAboutOwner();
    if (!isPlainName(entry_.text)) return plan_.hiddenGroups;
    if (query_.owner.find('.') != std::string_view::npos) return whyClassMayExist(plan_.context, query_.owner);
    if (query_.isQualified || running_.facts->unknownInterface.empty()) return {};
    return fmt::format("it may be a default method of {}, which is not in the sources",
                       running_.facts->unknownInterface);
  }

  /// Whether even the oldest releases refuse it. They excuse `alwaysRun`, and pull in more prerequisites.
  bool isAlwaysRefused() const {
    const bool isTargetDeselected = targetStep_ && plan_.steps[*targetStep_].state == Step::State::Deselected;
    return !definition_.alwaysRun && !isTargetDeselected;
  }

  bool namesMethod() const { return target_ != nullptr; }

  /// TestNG has one message for a method that exists and another for one that does not.
  std::string_view code() const {
    if (definition_.isTest()) return target_ && !definition_.alwaysRun ? "excluded-dependency" : "missing-method";
    const bool hasPeer = std::ranges::any_of(running_.configs(), [&](StepIndex other) {
      return other != step_ && plan_.steps[other].isScheduled() && plan_.definitionOf(other).kind == definition_.kind;
    });
    return target_ || (!hasPeer && plan_.context.release.schedulesPatterns()) ? "excluded-dependency"
                                                                              : "missing-method";
  }

  void describe(Diagnostic& diagnostic) {
    diagnostic.message = fmt::format("{} depends on \"{}\", which {}", definition_.name(), entry_.text, problem());
    if (target_ && target_ != definition_.method)
      addNote(diagnostic, fmt::format("{} is declared here", target_->name), locationOf(*target_));
    if (!target_) suggestName(diagnostic);
    if (!hint_.empty()) addNote(diagnostic, hint_);
    if (&definition_.owner() != &running_.type() && target_)
      addNote(diagnostic, fmt::format("as {} runs it", withoutPackage(running_.type().name)),
              {running_.type().file, running_.type().nameSpan});
  }

 private:
  std::optional<StepIndex> findTargetStep() const {
    if (!target_) return std::nullopt;
    for (const StepIndex test : running_.testsNamed(query_.name))
      if (&plan_.definitionOf(test).owner() == owner_ || &plan_.definitionOf(test).owner() == &running_.type())
        return test;
    for (const StepIndex config : running_.configs())
      if (plan_.definitionOf(config).method == target_) return config;
    const auto elsewhere = entry_.owner ? std::span<const StepIndex>() : matcher_.exactly(query_);
    return elsewhere.empty() ? std::nullopt : std::optional(elsewhere.front());
  }

  std::string uncertaintyAboutOwner() const {
    const ClassFacts& facts = plan_.catalog.factsOf(*owner_);
    if (facts.gap) return describeGap(facts);
    if (plan_.xml ? plan_.hasFactory && !entry_.owner : isTestOfOtherClass())
      return plan_.xml ? "a factory may add its class" : "a suite file may add its class";
    return {};
  }

  bool isTargetCopy() const { return target_ && target_->owner != owner_; }

  bool isTargetTest() const {
    return target_ && std::ranges::count(plan_.catalog.factsOf(*owner_).tests, target_, &Definition::method) > 0;
  }

  bool isTestOfOtherClass() const {
    return !entry_.owner && isTargetTest() && !isWithin(owner_->file, plan_.context.module.path);
  }

  std::string problemWithStep(StepIndex found) {
    const Step& target = plan_.steps[found];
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
    hint_ = fmt::format("this is a bug of TestNG {}: move the tests to a top-level class, or use dependsOnGroups",
                        plan_.context.release.version());
    return "TestNG cannot see, as it is declared in a nested class";
  }

  std::string problem() {
    if (targetStep_) return problemWithStep(*targetStep_);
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
      const ClassDecl& other = plan_.definitionOf(same.front()).owner();
      if (reflection::inheritsFrom(*owner_, other)) {
        hint_ = fmt::format("the test is still the one in {}: give the override a @Test of its own",
                            withoutPackage(other.name));
        return "is an override without @Test";
      }
      hint_ = "TestNG looks for the name only in the class that declares the dependency and in the class that runs it";
      return fmt::format("{} overrides", withoutPackage(other.name));
    }
    if (isTargetTest())
      return plan_.xml ? fmt::format("is not in the <test> \"{}\"", plan_.xml->name.text)
                       : "no class of this module runs";
    return findTestng(target_->annotations, "Test") ? "returns a value, so it is not a test" : "is not a test";
  }

  /// The right qualifier if only that is wrong, and else the nearest name.
  void suggestName(Diagnostic& diagnostic) {
    Reporter& reporter = plan_.context.reporter;
    if (!reporter.canSuggest()) return;
    if (query_.isQualified && definition_.isTest()) {
      for (const StepIndex test : matcher_.exactly({{}, query_.name, false})) {
        const std::string_view runner = plan_.classOf(test).type().name;
        if (test == step_ || withoutPackage(runner) != withoutPackage(query_.owner)) continue;
        offerName(diagnostic, qualifiedNameOf(plan_.definitionOf(test)), entry_.isLiteral);
        hint_ = "a test is named by the class that declares it, with its package";
        return;
      }
    }
    std::vector<std::string_view> names;
    if (owner_) {
      for (const Definition* test : plan_.catalog.factsOf(*owner_).tests) names.push_back(test->name());
    } else {
      for (const StepIndex other : definition_.isTest() ? running_.tests() : running_.configs())
        if (other != step_) names.push_back(plan_.definitionOf(other).name());
    }
    const std::string_view nearest = reporter.suggest(query_.name, names);
    if (nearest.empty()) return;
    offerName(diagnostic, owner_ ? fmt::format("{}.{}", query_.owner, nearest) : std::string(nearest),
              entry_.isLiteral);
  }

  Plan& plan_;
  Matcher& matcher_;
  StepIndex step_;
  const Entry& entry_;
  Query query_;
  const Definition& definition_;
  const RunningClass& running_;
  const ClassDecl* owner_;              ///< The class that the entry names.
  const MethodDecl* target_ = nullptr;  ///< The method of that name in it.
  std::optional<StepIndex> targetStep_;
  std::string hint_;
};

}  // namespace

bool reportMiss(Plan& plan, Matcher& matcher, StepIndex step, const Entry& entry, Miss miss) {
  MissedEntry missed(plan, matcher, step, entry);
  std::string uncertainty = missed.uncertainty();
  const bool isUnknown = !uncertainty.empty();
  if (!isUnknown && (miss == Miss::RefusedByOlder || (miss == Miss::Refused && !missed.isAlwaysRefused())))
    uncertainty = plan.doubtAboutVersion();
  Reporter& reporter = plan.context.reporter;
  Diagnostic* diagnostic = nullptr;
  std::string_view consequence = refusesRun;
  if (miss == Miss::Refused || miss == Miss::RefusedByOlder) {
    diagnostic = plan.refuse(missed.code(), uncertainty, entry.location, plan.culprit(step));
    if (diagnostic && diagnostic->severity != Severity::Error)
      consequence = "if it is so, TestNG refuses the whole run";
  } else if (miss == Miss::HiddenByAlwaysRun) {
    plan.doubt(fmt::format("\"{}\" matches nothing, so in its place {} waits for any one of its other prerequisites.",
                           entry.text, plan.labelOf(step)));
    if (uncertainty.empty())
      diagnostic = reporter.open("hidden-missing-dependency", Severity::Warning, entry.location, plan.culprit(step));
    consequence = "because of alwaysRun, TestNG drops this entry without a word";
  } else if (miss == Miss::Stale && uncertainty.empty() && !missed.namesMethod()) {
    diagnostic = reporter.open("stale-dependency", Severity::Warning, entry.location, plan.culprit(step));
    consequence = "once this test is enabled, TestNG refuses the whole run";
  }
  if (diagnostic) {
    missed.describe(*diagnostic);
    addNote(*diagnostic, std::string(consequence));
  }
  return isUnknown;
}

void reportAmbiguous(Plan& plan, StepIndex step, const Entry& entry) {
  plan.doubt(fmt::format("{} depends on \"{}\", which several classes have, and TestNG picks one by hash.",
                         plan.labelOf(step), entry.text));
  Diagnostic* diagnostic =
      plan.context.reporter.open("ambiguous-dependency", Severity::Warning, entry.location, plan.culprit(step));
  if (!diagnostic) return;
  diagnostic->message =
      fmt::format("\"{}\" names methods of several classes, and TestNG picks one of them by hash", entry.text);
  for (const MethodDecl* method : plan.catalog.methodsNamed(plan.definitionOf(step).owner(), entry.text))
    addNote(*diagnostic, fmt::format("{} declares one", withoutPackage(method->owner->name)), locationOf(*method));
  addNote(*diagnostic,
          "if its pick is not a test, it refuses the whole run; qualify the name with its package and class, or rename "
          "a method");
}

void reportUnschedulable(Plan& plan, StepIndex step, const Entry& entry, std::span<const StepIndex> matches) {
  const bool isName = isPlainName(entry.text);
  const ClassFacts& facts = *plan.classOf(step).facts;
  const std::string doubt = isName && facts.gap ? describeGap(facts) : plan.doubtAboutVersion();
  Diagnostic* diagnostic = plan.refuse("missing-method", doubt, entry.location, plan.culprit(step));
  if (!diagnostic) return;
  diagnostic->message =
      fmt::format("{} depends on \"{}\", but TestNG {} cannot schedule {}", plan.definitionOf(step).name(), entry.text,
                  plan.context.release.version(), isName ? "a bare name from another class" : "a pattern");
  if (matches.size() == 1) offerName(*diagnostic, qualifiedNameOf(plan.definitionOf(matches.front())), entry.isLiteral);
  addNote(*diagnostic, "it refuses the whole run; this works from TestNG 7.7");
}

}  // namespace afv::testng
