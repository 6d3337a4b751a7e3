// Finds the order of the runs before any is read in full. The times of files play no part, as a download changes them.

#include "history/run_order.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "results/find/report_files.hpp"
#include "results/parse/report.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"

namespace afv::history {
namespace {

using results::FoundFile;
using results::Timestamp;

constexpr std::string_view digits = "0123456789";

struct DatedFolder {
  RunFolder folder;
  bool hasResults = false;
  bool hasStart = false;
  Timestamp start;
};

std::vector<FoundFile> filesOf(const RunFolder& folder) {
  return results::searchFiles(folder.realPath, std::array{std::string(reportsOfRun)}).files;
}

/// Reads no more than it must. TestNG writes its log before the first time.
results::ReportFacts factsAtStartOf(const FoundFile& file) {
  constexpr size_t usualHead = 2048;
  results::ReportFacts facts;
  for (const size_t limit : {usualHead, size_t{results::largestReport}}) {
    std::string bytes;
    if (!readFileInto(bytes, file.realPath, limit, true).empty()) break;
    facts = results::readReport(bytes).facts;
    const bool lacksRoot = facts.kind == results::ReportKind::Other && !facts.damage.empty();
    if (!lacksRoot && (facts.start || facts.kind != results::ReportKind::Native)) break;
  }
  return facts;
}

/// Takes the median of a few reports, so that a file from an older build or a later retry does not move the run.
DatedFolder dateOf(RunFolder folder) {
  constexpr size_t mostSamples = 7;
  std::vector<FoundFile> files = filesOf(folder);
  DatedFolder dated{std::move(folder)};
  std::vector<Timestamp> starts;
  const auto sample = [&](std::span<const FoundFile> group) {
    const size_t count = std::min(group.size(), mostSamples);
    for (size_t index = 0; index < count && starts.size() < mostSamples; ++index) {
      const results::ReportFacts facts = factsAtStartOf(group[index * group.size() / count]);
      if (facts.start) starts.push_back(results::inUniversalTime(*facts.start));
    }
  };
  // Most releases of Surefire state no time, but TestNG's own file beside theirs does.
  const auto named = [](std::string_view start) {
    return [start](const FoundFile& file) { return fileNameOf(file.path).starts_with(start); };
  };
  const auto notNative = std::ranges::stable_partition(files, named("testng-results"));
  const auto others = std::ranges::stable_partition(notNative, named("TEST-"));
  for (const std::span<const FoundFile> group :
       {std::span(files.begin(), notNative.begin()), std::span(notNative.begin(), others.begin()), std::span(others)})
    if (starts.empty()) sample(group);
  std::ranges::sort(starts, {}, &Timestamp::milliseconds);
  dated.hasStart = !starts.empty();
  if (dated.hasStart) dated.start = starts[starts.size() / 2];
  dated.hasResults = std::ranges::any_of(
      files, [](const FoundFile& file) { return factsAtStartOf(file).kind != results::ReportKind::Other; });
  return dated;
}

bool haveSameFiles(const RunFolder& a, const RunFolder& b) {
  return std::ranges::equal(filesOf(a), filesOf(b), [](const FoundFile& one, const FoundFile& other) {
    const auto textOf = [](const FoundFile& file) {
      return readFile(toNativePath(file.realPath), results::largestReport).text;
    };
    return one.facts.size == other.facts.size && textOf(one) == textOf(other);
  });
}

/// Two runs can well have the same results, so a copy must also state the same time. A time that runs with different
/// reports share comes from no real clock.
void dropCopies(std::vector<DatedFolder>& runs, std::vector<Diagnostic>& warnings) {
  std::map<int64_t, std::vector<DatedFolder*>> byStart;
  for (DatedFolder& run : runs)
    if (run.hasStart) byStart[run.start.milliseconds].push_back(&run);
  for (const auto& [start, group] : byStart) {
    const RunFolder& first = group.front()->folder;
    const std::span rest = std::span(group).subspan(1);
    if (!std::ranges::all_of(rest, [&](const DatedFolder* run) { return haveSameFiles(first, run->folder); })) continue;
    for (DatedFolder* copy : rest) {
      noteNoRun(warnings, copy->folder.name, fmt::format("is a copy of \"{}\"", first.name));
      copy->hasResults = false;
    }
  }
  std::erase_if(runs, [](const DatedFolder& run) { return !run.hasResults; });
}

/// The name with every number padded to `width`, so that `9` sorts before `10`. With no width, the numbers are gone.
std::string withNumbersOfWidth(std::string_view name, size_t width) {
  std::string padded;
  while (!name.empty()) {
    const size_t length = std::min(name.find_first_not_of(digits), name.size());
    if (length == 0) padded += name.front();
    if (length > 0 && width > 0) padded.append(width - std::min(width, length), '0').append(name.substr(0, length));
    name.remove_prefix(std::max<size_t>(length, 1));
  }
  return padded;
}

bool isMonthName(std::string_view word) {
  constexpr auto months =
      std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july", "august",
                                       "september", "october", "november", "december"});
  return word.size() >= 3 &&
         std::ranges::any_of(months, [&](std::string_view month) { return month.starts_with(word); });
}

/// Whether it has a date such as `28-12-2026` or `28-Dec`, whose first number does not grow from run to run.
bool hasDateWithoutYearFirst(std::span<const std::string> words) {
  const auto isNumber = [](std::string_view word) { return word.find_first_not_of(digits) == std::string_view::npos; };
  const auto isDayOrMonth = [&](std::string_view word) { return word.size() <= 2 && isNumber(word); };
  const auto isYear = [&](std::string_view word) {
    return word.size() == 4 && word.starts_with("20") && isNumber(word);
  };
  const auto first = std::ranges::find_if(words, isNumber);
  const std::span rest(first, words.end());
  if (rest.size() < 2 || !isDayOrMonth(rest[0])) return false;
  return isMonthName(rest[1]) || (rest.size() > 2 && isDayOrMonth(rest[1]) && isYear(rest[2]));
}

/// Such dates sort by their numbers only while just one part changes, as within a month.
bool areMisleadingDates(std::span<const DatedFolder> runs) {
  const std::vector<std::string> first = wordsOf(runs.front().folder.name);
  std::set<size_t> changingParts;
  for (const DatedFolder& run : runs) {
    const std::vector<std::string> words = wordsOf(run.folder.name);
    if (!hasDateWithoutYearFirst(words)) return false;
    for (size_t part = 0; part < std::min(first.size(), words.size()); ++part)
      if (words[part] != first[part]) changingParts.insert(part);
  }
  return changingParts.size() > 1;
}

/// True of `run-9` and `run-10`, and of `41-a3f9` and `42-77be`, but not of the hashes alone.
bool areNumbered(std::span<const DatedFolder> runs) {
  if (areMisleadingDates(runs)) return false;
  const std::string_view first = runs.front().folder.name;
  const auto differsOnlyInNumbers = [&](const DatedFolder& run) {
    return withNumbersOfWidth(run.folder.name, 0) == withNumbersOfWidth(first, 0);
  };
  const std::string_view prefix = first.substr(0, first.find_first_of(digits));
  const auto startsWithNumber = [&](const DatedFolder& run) {
    const std::string& name = run.folder.name;
    const size_t end = std::min(name.find_first_not_of(digits, prefix.size()), name.size());
    return name.starts_with(prefix) && end > prefix.size() && std::isalpha(static_cast<unsigned char>(name[end])) == 0;
  };
  return std::ranges::all_of(runs, differsOnlyInNumbers) || std::ranges::all_of(runs, startsWithNumber);
}

RunOrder sortRuns(std::vector<DatedFolder>& runs) {
  constexpr size_t widestNumber = 20;
  if (runs.size() < 2) return RunOrder::AsNamed;
  const bool hasNumbers = areNumbered(runs);
  if (hasNumbers)
    std::ranges::stable_sort(runs, {},
                             [](const DatedFolder& run) { return withNumbersOfWidth(run.folder.name, widestNumber); });
  const auto isOnFirstClock = [&](const DatedFolder& run) {
    return run.hasStart && run.start.zone == runs[0].start.zone;
  };
  const auto startOf = [](const DatedFolder& run) { return run.start.milliseconds; };
  if (std::ranges::all_of(runs, isOnFirstClock)) {
    std::ranges::stable_sort(runs, {}, startOf);
    if (startOf(runs.front()) < startOf(runs.back())) return RunOrder::ReportTimes;
  }
  return hasNumbers ? RunOrder::FolderNumbers : RunOrder::AsNamed;
}

}  // namespace

RunOrder putInOrder(std::vector<RunFolder>& folders, std::vector<Diagnostic>& warnings) {
  std::vector<DatedFolder> runs(folders.size());
  parallelFor(runs.size(), [&](size_t index) { runs[index] = dateOf(std::move(folders[index])); });
  for (const DatedFolder& run : runs)
    if (!run.hasResults) noteNoRun(warnings, run.folder.name, "contains no test report");
  dropCopies(runs, warnings);
  const RunOrder order = sortRuns(runs);
  folders.clear();
  for (DatedFolder& run : runs) folders.push_back(std::move(run.folder));
  return order;
}

}  // namespace afv::history
