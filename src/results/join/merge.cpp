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

bool winsOver(const Result& a, const Result& b) {
  if (replaces(*a.from, *b.from)) return true;
  return !replaces(*b.from, *a.from) && severityOf(a.tally->status()) > severityOf(b.tally->status());
}

void addWinners(Classes classes, std::vector<Tally> ClassResults::* list, std::vector<Result>& merged) {
  HashMap<std::string_view, size_t> places;
  for (const ClassResults* from : classes) {
    for (const Tally& tally : from->*list) {
      const Result result{&tally, from};
      const size_t place =
          classes.size() == 1 ? merged.size() : places.try_emplace(tally.id, merged.size()).first->second;
      if (place == merged.size())
        merged.push_back(result);
      else if (winsOver(result, merged[place]))
        merged[place] = result;
    }
  }
}

void mergeClass(Classes classes, Merged& merged) {
  const size_t firstTest = merged.tests.size();
  addWinners(classes, &ClassResults::tests, merged.tests);
  // What belongs to no test goes when a later run has replaced all the tests beside it.
  HashSet<const ClassResults*> winners;
  if (classes.size() > 1)
    for (const Result& result : std::span(merged.tests).subspan(firstTest)) winners.insert(result.from);
  const size_t firstClass = merged.classes.size();
  for (const ClassResults* from : classes) {
    const auto replacesIt = [&](const ClassResults* other) { return replaces(*other, *from); };
    if (winners.contains(from) || std::ranges::none_of(classes, replacesIt)) merged.classes.push_back(from);
  }
  const Classes standing = std::span(merged.classes).subspan(firstClass);
  addWinners(standing, &ClassResults::setupFailures, merged.setupFailures);
  addWinners(standing, &ClassResults::unmatchedFailures, merged.unmatchedFailures);
}

/// An implied failure goes with the skips that tell of it, and gives way to a row of its method in any heir.
void dropNeedlessImplied(Merged& merged) {
  std::vector<Result>& failures = merged.setupFailures;
  if (std::ranges::none_of(failures, [](const Result& failure) { return failure.from->isImplied; })) return;
  HashSet<const FileResults*> standing;
  for (const Result& test : merged.tests) standing.insert(test.from->file);
  const auto callOf = [](const Result& failure) {
    const TestNode* node = failure.from->nodeOf(*failure.tally);
    return std::array<std::string_view, 3>{failure.from->file->file.folder,
                                           node ? node->declaringClass() : failure.from->name(),
                                           failure.tally->id.substr(failure.from->idPrefix.size())};
  };
  std::set<std::array<std::string_view, 3>> reported;
  for (const Result& failure : failures)
    if (!failure.from->isImplied) reported.insert(callOf(failure));
  std::erase_if(failures, [&](const Result& failure) {
    return failure.from->isImplied && (!standing.contains(failure.from->file) || reported.contains(callOf(failure)));
  });
}

auto sortKeyOf(const Result& result) { return std::tie(result.tally->id, result.from->module); }

}  // namespace

Merged mergeFolders(Classes classes) {
  Merged merged;
  size_t testCount = 0;
  for (const ClassResults* from : classes) testCount += from->tests.size();
  merged.tests.reserve(testCount);
  for (auto first = classes.begin(); first != classes.end();) {
    const auto last = std::find_if(first, classes.end(), [&](const ClassResults* other) {
      return other->idPrefix != (*first)->idPrefix || other->module != (*first)->module;
    });
    mergeClass({first, last}, merged);
    first = last;
  }
  dropNeedlessImplied(merged);
  for (std::vector<Result>* results : {&merged.tests, &merged.setupFailures, &merged.unmatchedFailures})
    if (!std::ranges::is_sorted(*results, {}, sortKeyOf)) std::ranges::sort(*results, {}, sortKeyOf);
  return merged;
}

}  // namespace afv::results
