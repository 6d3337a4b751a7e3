// Chooses among the results that several reports of a module hold for one method.

#include "results/join/merge.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <tuple>

#include "results/join/older_runs.hpp"
#include "support/hash_map.hpp"

namespace afv::results {
namespace {

using Classes = std::span<const ClassResults* const>;

bool differ(std::string_view a, std::string_view b) { return !a.empty() && !b.empty() && a != b; }

/// Whether the newer result is of a later run than the older, and not of another context. `taskResults` counts the
/// results beside them that a build wrote.
bool replaces(const ClassResults& newer, const ClassResults& older, size_t taskResults) {
  constexpr int64_t copySlackMs = 5000;
  const FileResults& a = *newer.file;
  const FileResults& b = *older.file;
  // Two build folders may be two modules that no build file tells apart.
  if (&a == &b || (a.file.home != b.file.home && a.file.home != a.file.module && b.file.home != b.file.module))
    return false;
  if (b.file.isOutsideBuild && !a.file.isOutsideBuild) return true;
  const bool isOfOneTask = a.file.folder == b.file.folder && !differ(newer.suffix, older.suffix);
  if (isOfOneTask && b.kept && !a.kept) return true;
  if (differ(newer.testName, older.testName) || differ(newer.suiteName, older.suiteName)) return false;
  // A run from an IDE cannot stand in for several contexts at once.
  if (a.file.isOutsideBuild)
    return b.file.isOutsideBuild || taskResults == 1 || (!older.testName.empty() && !newer.testName.empty());
  if (!isOfOneTask) return false;
  if (a.kept || (b.isFromOlderRun && !a.isFromOlderRun)) return true;
  // Surefire writes the engine's file last, and leaves it behind when a later run has no such failure.
  return older.variant == engineClassName && !b.isLog() && a.ranAtMs > b.ranAtMs + copySlackMs;
}

int severityOf(Status status) {
  if (status == Status::Fail) return 2;
  return status == Status::Skip ? 1 : 0;
}

bool isOfBuild(const ClassResults* from) { return !from->file->file.isOutsideBuild; }

/// `results` are those of one method, newest first.
void addStandingOfMethod(std::span<const MethodResult> results, std::vector<MethodResult>& merged) {
  const size_t first = merged.size();
  const auto taskResults = static_cast<size_t>(std::ranges::count_if(results, isOfBuild, &MethodResult::from));
  for (const MethodResult& result : results) {
    const std::span standing = std::span(merged).subspan(first);
    const auto replacesIt = [&](const MethodResult& other) { return replaces(*other.from, *result.from, taskResults); };
    if (std::ranges::any_of(standing, replacesIt)) continue;
    const auto twin = std::ranges::find_if(
        standing, [&](const MethodResult& other) { return haveOneContext(*other.from, *result.from); });
    if (twin == standing.end())
      merged.push_back(result);
    else if (severityOf(result.totals->status()) > severityOf(twin->totals->status()))
      *twin = result;
  }
}

void addStanding(Classes classes, std::vector<MethodTotals> ClassResults::* list, std::vector<MethodResult>& merged) {
  std::vector<MethodResult> all;
  for (const ClassResults* from : classes)
    for (const MethodTotals& totals : from->*list) (classes.size() == 1 ? merged : all).push_back({&totals, from});
  const auto idOf = [](const MethodResult& result) { return result.totals->id; };
  std::ranges::stable_sort(all, {}, idOf);
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::ranges::upper_bound(first, all.end(), idOf(*first), {}, idOf);
    addStandingOfMethod({first, last}, merged);
    first = last;
  }
}

/// By the reports' own timestamps if those can be compared, and else by their modification times.
void sortNewestFirst(std::vector<const ClassResults*>& classes) {
  const bool hasTimestamps =
      std::ranges::all_of(classes, [&](const auto* from) { return haveOneClock(*from->file, *classes[0]->file); });
  std::ranges::stable_sort(classes, std::greater<>(), [&](const ClassResults* from) {
    const FileResults& file = *from->file;
    return std::tuple(hasTimestamps ? file.facts.start->milliseconds : 0, file.file.facts.modifiedMs, file.ranAtMs);
  });
}

void mergeClass(std::vector<const ClassResults*> classes, MergedResults& merged) {
  sortNewestFirst(classes);
  const size_t firstTest = merged.tests.size();
  addStanding(classes, &ClassResults::tests, merged.tests);
  // What belongs to no test goes when a later run has replaced all the tests beside it.
  HashSet<const ClassResults*> chosenFrom;
  if (classes.size() > 1)
    for (const MethodResult& result : std::span(merged.tests).subspan(firstTest)) chosenFrom.insert(result.from);
  const size_t firstClass = merged.classes.size();
  const auto taskResults = static_cast<size_t>(std::ranges::count_if(classes, isOfBuild));
  for (const ClassResults* from : classes) {
    const auto replacesIt = [&](const ClassResults* other) { return replaces(*other, *from, taskResults); };
    if (chosenFrom.contains(from) || std::ranges::none_of(Classes(merged.classes).subspan(firstClass), replacesIt))
      merged.classes.push_back(from);
  }
  const Classes standing = std::span(merged.classes).subspan(firstClass);
  addStanding(standing, &ClassResults::unmatchedFailures, merged.unmatchedFailures);
  std::vector<MethodResult> configs;
  addStanding(standing, &ClassResults::configs, configs);
  for (const MethodResult& config : configs) {
    const Status status = config.totals->status();
    if (status == Status::Fail) merged.setupFailures.push_back(config);
    if (status == Status::Pass) merged.flakySetUps.push_back(config);
    if (status == Status::Skip) merged.skippedSetUps.push_back(config);
  }
}

/// An implied failure goes with the skips that tell of it, and gives way to a row of its method in any subclass.
void dropNeedlessImplied(MergedResults& merged) {
  std::vector<MethodResult>& failures = merged.setupFailures;
  if (std::ranges::none_of(failures, [](const MethodResult& failure) { return failure.from->isImplied; })) return;
  HashSet<const FileResults*> standing;
  for (const MethodResult& test : merged.tests) standing.insert(test.from->file);
  const auto callOf = [](const MethodResult& failure) {
    const TestNode* node = failure.from->nodeOf(*failure.totals);
    return std::array<std::string_view, 3>{failure.from->file->file.folder,
                                           node ? node->declaringClass() : failure.from->name(),
                                           failure.totals->id.method()};
  };
  std::set<std::array<std::string_view, 3>> reported;
  for (const MethodResult& failure : failures)
    if (!failure.from->isImplied) reported.insert(callOf(failure));
  std::erase_if(failures, [&](const MethodResult& failure) {
    return failure.from->isImplied && (!standing.contains(failure.from->file) || reported.contains(callOf(failure)));
  });
}

auto sortKeyOf(const MethodResult& result) { return std::tie(result.totals->id, result.from->module); }

}  // namespace

bool haveOneContext(const ClassResults& a, const ClassResults& b) {
  return a.testName == b.testName && a.suiteName == b.suiteName && a.suffix == b.suffix &&
         a.file->file.folder == b.file->file.folder;
}

MergedResults mergeFolders(Classes classes) {
  MergedResults merged;
  size_t testCount = 0;
  for (const ClassResults* from : classes) testCount += from->tests.size();
  merged.tests.reserve(testCount);
  for (auto first = classes.begin(); first != classes.end();) {
    const auto last = std::find_if(first, classes.end(), [&](const ClassResults* other) {
      return other->classId != (*first)->classId || other->module != (*first)->module;
    });
    mergeClass({first, last}, merged);
    first = last;
  }
  dropNeedlessImplied(merged);
  for (std::vector<MethodResult>* results :
       {&merged.tests, &merged.setupFailures, &merged.flakySetUps, &merged.skippedSetUps, &merged.unmatchedFailures})
    if (!std::ranges::is_sorted(*results, {}, sortKeyOf)) std::ranges::stable_sort(*results, {}, sortKeyOf);
  return merged;
}

}  // namespace afv::results
