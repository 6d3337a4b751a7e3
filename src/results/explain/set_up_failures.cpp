// Finds the failed configuration method that a test was skipped for. TestNG gives such a test the method's exception.

#include "results/explain/set_up_failures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace afv::results {
namespace {

bool isOfTestNg(const MethodResult& result) {
  return result.from->known ? result.from->known->isTestNg : result.from->file->marksConfigs();
}

bool reachesOtherClasses(ConfigKind kind) { return spansClasses(kind) || isGroupKind(kind); }

std::string_view folderOf(const MethodResult& result) { return result.from->file->file.folder; }

/// The class whose subclasses a failure can skip; empty if it can skip any test. An equal exception is not enough, as
/// TestNG gives a test whose own set-up skipped itself the exception of an unrelated failure.
std::string_view reachOf(const TestNode* node) {
  if (!node || node->configRoles.empty()) return {};
  const bool isWide = std::ranges::any_of(node->configRoles, reachesOtherClasses, &ConfigRole::kind);
  return isWide ? std::string_view() : node->declaringClass();
}

/// All that `reachOf` can give for a failure that skips a test of this class, nearest first.
std::vector<std::string_view> reachesAround(const ClassResults& results) {
  std::vector<std::string_view> reaches = {results.classId.text()};
  for (const ClassDecl* type = results.known ? results.known->declaration : nullptr; type; type = type->superclass)
    reaches.emplace_back(type->name);
  reaches.emplace_back();
  return reaches;
}

bool mayBeSetUp(const MethodResult& test) {
  return !test.from->file->marksConfigs() && !test.from->nodeOf(*test.totals);
}

/// A failure that can skip any test may be a `@BeforeSuite`'s, which is filed under one `<test>` only.
std::string keyOf(const MethodResult& result, std::string_view reach, std::string_view type, std::string_view message,
                  bool isOfAnyContext = false) {
  const ClassResults& from = *result.from;
  const std::string context =
      isOfAnyContext ? "" : fmt::format("{}\2{}\2{}", from.suffix, from.suiteName, from.testName);
  return fmt::format("{}\1{}\1{}\1{}\1{}\1{}", folderOf(result), from.module, context, reach, type, message);
}

std::string keyOfPossibleSetUp(const MethodResult& test, bool withType) {
  const ProblemText& failure = *test.totals->first(ProblemText::Kind::Failure);
  return keyOf(test, test.from->classId.text(), withType ? failure.type() : std::string_view(), failure.message());
}

}  // namespace

bool isUnexplainedSkip(const MethodResult& result, const Problem& reason) {
  const TestNode* node = result.from->nodeOf(*result.totals);
  return reason.isBare() && isOfTestNg(result) && (!node || node->runs());
}

SetUpFailures::SetUpFailures(const MergedResults& merged) : tests_(merged.tests) {
  for (const MethodResult& skipped : merged.skippedSetUps) skippedByClass_.try_emplace(skipped.from, skipped.totals);
  for (const MethodResult& failure : merged.setupFailures) {
    const TestNode* node = failure.from->nodeOf(*failure.totals);
    // A report does not say in which role a method failed, so any of them counts.
    const auto hasRole = [node](const auto& isWanted) {
      if (!node || node->configRoles.empty()) return isWanted(ConfigKind::BeforeClass);
      return std::ranges::any_of(node->configRoles, isWanted, &ConfigRole::kind);
    };
    const bool comesBeforeTests = hasRole([](ConfigKind kind) { return kind <= ConfigKind::AfterMethod; });
    const bool isWide = hasRole([](ConfigKind kind) { return isSetUp(kind) && reachesOtherClasses(kind); });
    for (const ProblemText* reason = failure.totals->first(ProblemText::Kind::Failure); reason;
         reason = reason->nextOfKind()) {
      const Problem problem = Problem::of(*reason);
      add(failure, problem, failure.from->classId.text());
      add(failure, problem, reachOf(node));
      if (comesBeforeTests) firstByClass_.try_emplace(failure.from, failure.totals->id);
      if (isWide && problem.message.empty()) silentByFolder_.try_emplace(folderOf(failure), failure.totals->id);
    }
  }
}

StepIdView SetUpFailures::causeOf(const MethodResult& test, const Problem& reason) {
  if (reason.isDeliberate() || reason.isDependencySkip()) return {};
  if (test.from->known && !test.from->known->isTestNg) return {};
  if (reason.isBare()) return isUnexplainedSkip(test, reason) ? causeOfBareSkip(test) : StepIdView();
  if (!std::exchange(arePossibleSetUpsFound_, true)) findPossibleSetUps();
  if (ids_.empty() && possibleSetUps_.empty()) return {};
  for (const std::string_view reach : reachesAround(*test.from)) {
    const std::string key = keyOf(test, reach, reason.type, reason.message);
    // A test that is also a set-up method can be blocked by itself.
    if (const auto found = ids_.find(key); found != ids_.end()) return found->second;
    if (const StepIdView id = possibleSetUpWithKey(key); !id.empty() && id != test.totals->id) return id;
    if (ids_.empty()) break;  // A possible set-up method reaches only its own class.
  }
  // The failure may be filed under another `<test>`, or in a file that names none.
  if (skippedByClass_.contains(test.from)) return {};
  for (const std::string_view reach : reachesAround(*test.from))
    if (const auto found = ids_.find(keyOf(test, reach, reason.type, reason.message, true)); found != ids_.end())
      return found->second;
  return {};
}

const MethodTotals* SetUpFailures::skippedSetUpOf(const MethodResult& test, const Problem& reason) const {
  const auto found = skippedByClass_.find(test.from);
  if (found == skippedByClass_.end() || reason.isDependencySkip() || !isOfTestNg(test)) return nullptr;
  // TestNG may give such a test the exception of an unrelated failure.
  const bool isItsOwn =
      reason.isDeliberate() && reason.message != found->second->first(ProblemText::Kind::Reason)->message();
  return isItsOwn ? nullptr : found->second;
}

void SetUpFailures::add(const MethodResult& failure, const Problem& problem, std::string_view reach) {
  // Up to Surefire 3.5 a skip has the message alone.
  for (const std::string_view type : {problem.type, std::string_view()})
    for (const bool isOfAnyContext : {false, true})
      ids_.try_emplace(keyOf(failure, reach, type, problem.message, isOfAnyContext), failure.totals->id);
}

/// Without sources, Surefire's and Gradle's configuration rows look like tests. The exception still tells.
void SetUpFailures::findPossibleSetUps() {
  for (uint32_t index = 0; index < tests_.size(); ++index) {
    const MethodResult& test = tests_[index];
    const ProblemText* failure = test.totals->first(ProblemText::Kind::Failure);
    if (!failure || failure->message().empty() || !mayBeSetUp(test)) continue;
    for (const bool withType : {false, true})
      if (!withType || !failure->type().empty())
        possibleSetUps_.push_back({Hash<std::string>()(keyOfPossibleSetUp(test, withType)), index, withType});
  }
  std::ranges::sort(possibleSetUps_, {},
                    [](const PossibleSetUp& candidate) { return std::pair(candidate.keyHash, candidate.test); });
}

/// Empty if no possible set-up method has the key.
StepIdView SetUpFailures::possibleSetUpWithKey(const std::string& key) const {
  for (const PossibleSetUp& candidate :
       std::ranges::equal_range(possibleSetUps_, Hash<std::string>()(key), {}, &PossibleSetUp::keyHash))
    if (keyOfPossibleSetUp(tests_[candidate.test], candidate.withType) == key) return tests_[candidate.test].totals->id;
  return {};
}

StepIdView SetUpFailures::causeOfBareSkip(const MethodResult& test) const {
  if (const auto found = firstByClass_.find(test.from); found != firstByClass_.end()) return found->second;
  const auto found = silentByFolder_.find(folderOf(test));
  return found == silentByFolder_.end() ? StepIdView() : found->second;
}

}  // namespace afv::results
