// Reads Surefire's dumps, Failsafe's summary, and the end of what Gradle's SerializableTestResultStore writes.

#include "results/parse/task_logs.hpp"

#include <algorithm>
#include <bit>
#include <pugixml.hpp>

#include "results/parse/stack_trace.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// An entry that starts with a sentence is a warning, as about a JVM that was slow to end. The build passes with those.
void readDump(std::string_view text, Report& report) {
  constexpr std::string_view heading = "# Created ";
  while (!text.empty()) {
    text.remove_prefix(std::min(text.find('\n'), text.size()));
    const std::string_view entry = trim(text.substr(0, text.find(heading)));
    if (!exceptionTypeAtStartOf(entry).empty()) report.errors.push_back(report.addProblem({.trace = entry}));
    text.remove_prefix(std::min(text.find(heading), text.size()));
  }
}

void readFailsafeSummary(std::string& bytes, Report& report) {
  constexpr int failed = 255;
  pugi::xml_document document;
  document.load_buffer_inplace(bytes.data(), bytes.size());
  const pugi::xml_node summary = document.document_element();
  report.facts.saysFailed = summary.attribute("result").as_int() == failed || summary.attribute("timeout").as_bool();
  if (const std::string_view error = trim(summary.child_value("failureMessage")); !error.empty())
    report.errors.push_back(report.addProblem({.trace = report.joinedText.keep(error)}));
}

/// Reads values as the Kryo library writes them. Past the end, all are zero.
class KryoReader {
 public:
  explicit KryoReader(std::string_view bytes) : bytes_(bytes) {}

  std::string_view take(size_t size) {
    const std::string_view taken = bytes_.substr(0, size);
    bytes_.remove_prefix(taken.size());
    return taken;
  }

  uint32_t byte() { return bytes_.empty() ? 0 : static_cast<unsigned char>(take(1).front()); }

  /// Seven bits to a byte, lowest first.
  uint32_t number() {
    uint32_t value = 0;
    for (uint32_t shift = 0, part = 0x80; (part & 0x80U) != 0 && shift < 28; shift += 7)
      value |= ((part = byte()) & 0x7FU) << shift;
    return value;
  }

  /// One more than its length in characters comes first, with six bits in the first byte.
  std::string_view text(uint32_t mostCharacters = UINT32_MAX) {
    const uint32_t first = byte();
    const uint32_t length = (first & 0x3FU) | ((first & 0x40U) == 0 ? 0 : number() << 6U);
    size_t size = 0;
    for (uint32_t count = 1; count < std::min(length, mostCharacters) && size < bytes_.size(); ++count)
      size += static_cast<size_t>(std::max(std::countl_one(static_cast<unsigned char>(bytes_[size])), 1));
    return take(size);
  }

  bool isAtEnd() const { return bytes_.empty(); }

 private:
  std::string_view bytes_;
};

/// A record starts with a zero, a name, a display name, the name of a class, and a result.
void findSkippedClasses(std::string_view bytes, Report& report) {
  constexpr uint32_t skipped = 2;
  constexpr uint32_t longestName = 500;
  for (size_t at = bytes.find('\0'); at < bytes.size() - 1; at = bytes.find('\0', at + 1)) {
    if (static_cast<unsigned char>(bytes[at + 1]) <= 0x81) continue;
    KryoReader record(bytes.substr(at + 1));
    const std::string_view name = record.text(longestName);
    record.text(longestName);
    if (record.text(longestName) == name && record.byte() == skipped) report.facts.skippedClasses.emplace_back(name);
  }
}

/// The last record is that of the task. It holds each failure that Gradle could give to no test.
void readGradleResults(std::string_view bytes, Report& report) {
  constexpr std::string_view noOtherNames = "\x80\x80";
  constexpr uint32_t failed = 1;
  constexpr size_t twoTimes = 16;
  constexpr uint32_t mostFailures = 1000;
  const size_t names = bytes.find(noOtherNames, bytes.rfind("Gradle Test Run "));
  if (names == std::string_view::npos) return;
  findSkippedClasses(bytes, report);
  KryoReader record(bytes.substr(names + noOtherNames.size()));
  report.facts.saysFailed = record.byte() == failed;
  record.take(twoTimes);
  record.byte();  // Whether an assumption failed.
  ClassRows ofEngine{engineClassName};
  for (uint32_t left = std::min(record.number(), mostFailures); left > 0 && !record.isAtEnd(); --left) {
    const std::string_view message = record.text();
    const std::string_view trace = trim(record.text());
    const std::string_view type = record.text();
    if (framesOf(trace).empty()) break;
    const uint32_t problem = report.addProblem({type, message, trace});
    if (contains(trace, ".invokeConfigurations("))
      ofEngine.rows.push_back({.problem = problem, .status = Status::Fail});
    else
      report.errors.push_back(problem);
  }
  if (!ofEngine.rows.empty()) report.classes.push_back(std::move(ofEngine));
}

}  // namespace

bool isTaskLog(std::string_view path) {
  const std::string_view name = fileNameOf(path);
  return name.ends_with(".dump") || name == failsafeSummaryName || name == gradleResultsName;
}

Report readTaskLog(std::string_view path, std::string& bytes) {
  Report report{.facts = {.kind = ReportKind::Log}};
  if (path.ends_with(failsafeSummaryName))
    readFailsafeSummary(bytes, report);
  else if (path.ends_with(gradleResultsName))
    readGradleResults(bytes, report);
  else
    readDump(bytes, report);
  return report;
}

}  // namespace afv::results
