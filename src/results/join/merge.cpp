// Chooses one result for each method where several report folders of a module hold it.

#include "results/join/merge.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "results/join/latest.hpp"
#include "results/join/row_matcher.hpp"
#include "support/hash_map.hpp"

namespace afv::results {
namespace {

using Classes = std::span<const ClassResults* const>;

/// Whether `a` is of a later run than `b`, and not of another part of the same build.
bool replaces(const ClassResults& a, const ClassResults& b) {
  const ReportFile& fileA = a.file->file;
  const ReportFile& fileB = b.file->file;
  // Two build folders may be two modules that no build file tells apart.
  if (fileA.home != fileB.home && fileA.home != fileA.module && fileB.home != fileB.module) return false;
  if (fileA.folder != fileB.folder) return isNewer(*a.file, *b.file);
  // Surefire writes the engine's file last, and leaves it behind when a later run has no such failure.
  if (b.variant == engineClassName) return fileA.facts.modifiedMs > fileB.facts.modifiedMs + copySlackMs;
  return b.file->isFromOlderRun && !a.file->isFromOlderRun;
}

int severityOf(Status status) {
  if (status == Status::Fail) return 2;
  return status == Status::Skip ? 1 : 0;
}

bool isPreferred(const MethodResult& a, const MethodResult& b) {
  if (replaces(*a.from, *b.from)) return true;
  return !replaces(*b.from, *a.from) && severityOf(a.totals->status()) > severityOf(b.totals->status());
}

void addPreferred(Classes classes, std::vector<MethodTotals> ClassResults::* list, std::vector<MethodResult>& merged) {
  HashMap<StepIdView, size_t> places;
  for (const ClassResults* from : classes) {
    for (const MethodTotals& totals : from->*list) {
      const MethodResult result{&totals, from};
      const size_t place =
          classes.size() == 1 ? merged.size() : places.try_emplace(totals.id, merged.size()).first->second;
      if (place == merged.size())
        merged.push_back(result);
      else if (isPreferred(result, merged[place]))
        merged[place] = result;
    }
  }
}

void mergeClass(Classes classes, MergedResults& merged) {
  const size_t firstTest = merged.tests.size();
  addPreferred(classes, &ClassResults::tests, merged.tests);
  // What belongs to no test goes when a later run has replaced all the tests beside it.
  HashSet<const ClassResults*> chosenFrom;
  if (classes.size() > 1)
    for (const MethodResult& result : std::span(merged.tests).subspan(firstTest)) chosenFrom.insert(result.from);
  const size_t firstClass = merged.classes.size();
  for (const ClassResults* from : classes) {
    const auto replacesIt = [&](const ClassResults* other) { return replaces(*other, *from); };
    if (chosenFrom.contains(from) || std::ranges::none_of(classes, replacesIt)) merged.classes.push_back(from);
  }
  const Classes standing = std::span(merged.classes).subspan(firstClass);
  addPreferred(standing, &ClassResults::setupFailures, merged.setupFailures);
  addPreferred(standing, &ClassResults::unmatchedFailures, merged.unmatchedFailures);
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
  for (std::vector<MethodResult>* results : {&merged.tests, &merged.setupFailures, &merged.unmatchedFailures})
    if (!std::ranges::is_sorted(*results, {}, sortKeyOf)) std::ranges::sort(*results, {}, sortKeyOf);
  return merged;
}

}  // namespace afv::results
