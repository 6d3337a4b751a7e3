// Reads a report of any format row by row, and notes how it is damaged.

#include "results/parse/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>

#include "results/parse/idea_report.hpp"
#include "results/parse/row_formats.hpp"
#include "results/parse/row_names.hpp"
#include "results/parse/stack_trace.hpp"
#include "results/parse/tag_scanner.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr std::string_view nativeRow = "test-method";
constexpr std::string_view junitStyleRow = "testcase";

/// Has pugixml rewrite a report in another encoding as UTF-8. Returns whether it could read all of it.
bool rewriteAsUtf8(std::string& bytes) {
  pugi::xml_document document;
  const size_t head = std::min<size_t>(bytes.size(), 128);
  if (document.load_buffer(bytes.data(), head, pugi::parse_minimal).encoding == pugi::encoding_utf8) return true;
  const bool isWhole = document.load_buffer(bytes.data(), bytes.size(), reportParsing | pugi::parse_comments);
  // A half-read row would look like a pass.
  for (pugi::xml_node last = document.last_child(); last && !isWhole; last = last.last_child()) {
    if (last.name() != nativeRow && last.name() != junitStyleRow) continue;
    last.parent().remove_child(last);
    break;
  }
  struct Writer : pugi::xml_writer {
    std::string text;
    void write(const void* data, size_t size) override { text.append(static_cast<const char*>(data), size); }
  } writer;
  document.save(writer, "", pugi::format_raw, pugi::encoding_utf8);
  bytes = std::move(writer.text);
  return isWhole;
}

std::string_view withoutExceptionType(std::string_view text, std::string_view type) {
  if (type.empty() || !text.starts_with(type)) return text;
  const std::string_view rest = text.substr(type.size());
  if (rest.empty()) return rest;
  return rest.front() == ':' ? trim(rest.substr(1)) : text;
}

class ReportReader {
 public:
  ReportReader(std::string& bytes, Report& report) : bytes_(bytes), scanner_(bytes), report_(report) {}

  void read() {
    const std::optional<Tag> root = scanner_.next();
    if (!root) report_.facts.damage = trim(bytes_).empty() ? "is empty" : "contains no XML element";
    if (!root) return;
    if (root->start + root->name.size() + 1 >= bytes_.size()) report_.facts.damage = "is cut off";
    report_.facts.kind = kindOf(*root);
    if (report_.facts.kind == ReportKind::Other) {
      if (!trim(withoutByteOrderMark(bytes_)).starts_with('<')) report_.facts.damage = "is not XML";
      return;
    }
    if (report_.facts.kind == ReportKind::Idea) {
      readIdeaReport(bytes_, report_);
      return;
    }
    isNative_ = report_.facts.kind == ReportKind::Native;

    const std::string rootName(root->name);
    bool isClosed = false;
    for (std::optional<Tag> tag = root; tag; tag = scanner_.next()) {
      isClosed = tag->name == rootName && (tag->closes || closesItself(scanner_.takeTag(*tag)));
      readTag(*tag);
    }
    if (!isClosed)
      report_.facts.damage = "is cut off";
    else if (brokenRows_ > 0)
      report_.facts.damage = fmt::format("has {}", counted(brokenRows_, "ill-formed row"));
    else if (hasStrayMarkup_)
      report_.facts.damage = "is ill-formed";
  }

 private:
  ReportKind kindOf(const Tag& root) const {
    if (root.name == "testng-results") return ReportKind::Native;
    if (root.name == "testrun") return ReportKind::Idea;
    if (root.name != "testsuite" && root.name != "testsuites") return ReportKind::Other;
    // TestNG signs its own imitations of this format. The one for each <test> names classes and methods wrongly.
    const std::string_view prolog = std::string_view(bytes_).substr(0, root.start);
    if (contains(prolog, "org.testng.reporters.JUnitXMLReporter")) return ReportKind::Other;
    return contains(prolog, "org.testng.reporters.JUnitReportReporter") ? ReportKind::TestNgCopy
                                                                        : ReportKind::JUnitStyle;
  }

  void readTag(const Tag& tag) {
    const std::string_view parent = isNative_ ? "class" : "testsuite";
    if (tag.name == (isNative_ ? nativeRow : junitStyleRow)) {
      if (tag.closes || !readRow(scanner_.takeElement(tag, parent))) ++brokenRows_;
    } else if (tag.name.empty()) {
      hasStrayMarkup_ = true;
    } else if (tag.closes) {
      if (tag.name == parent) parentName_ = {};
    } else if (tag.name == parent || (isNative_ && (tag.name == "suite" || tag.name == "test"))) {
      // pugixml keeps the attributes of an element that it finds no end of.
      parse(scanner_.takeTag(tag));
      enter(document_.first_child());
    }
  }

  void enter(pugi::xml_node element) {
    const std::string_view kind = element.name();
    const std::string_view name = element.attribute("name").value();
    if (kind == "class" || kind == "testsuite") parentName_ = name;
    if (kind == "suite") suiteName_ = unlessMadeUp(name);
    if (kind == "suite" || kind == "testsuite") readSuite(element);
    if (kind != "test") return;
    if (unlessMadeUp(name).empty() && testName_.empty()) return;
    testName_ = unlessMadeUp(name);
    classIndices_ = {};
    currentClass_.reset();
  }

  void readSuite(pugi::xml_node suite) {
    ReportFacts& facts = report_.facts;
    if (!facts.start) facts.start = parseTimestamp(suite.attribute(isNative_ ? "started-at" : "timestamp").value());
    // Before 7.0, TestNG ends a time with a bare `Z`.
    const std::string_view start = suite.attribute("started-at").value();
    facts.marksRetries = isNative_ && (contains(start, " ") || !start.ends_with('Z'));
    const int64_t duration = parseSeconds(suite.attribute(isNative_ ? "duration-ms" : "time").value()).value_or(0);
    facts.durationMs += duration / (isNative_ ? 1'000'000 : 1000);
    facts.isTestSuite = !isNative_ && parentName_ == "TestSuite";
  }

  bool readRow(std::string_view text) {
    if (!parse(text)) return false;
    const pugi::xml_node element = document_.first_child();
    std::string_view className = element.attribute("classname").value();
    if (className.empty()) className = parentName_;
    if (className.empty()) return false;
    rowsOf(withoutClassIndex(className))
        .push_back(isNative_ ? readNativeRow(element, report_) : readJUnitStyleRow(element, report_));
    return true;
  }

  bool parse(std::string_view part) {
    char* start = &bytes_[static_cast<size_t>(part.data() - bytes_.data())];
    return document_.load_buffer_inplace(start, part.size(), reportParsing, pugi::encoding_utf8);
  }

  std::vector<Row>& rowsOf(std::string_view className) {
    std::vector<ClassRows>& classes = report_.classes;
    if (!currentClass_ || classes[*currentClass_].className != className) {
      currentClass_ = classIndices_.try_emplace(className, classes.size()).first->second;
      if (currentClass_ == classes.size()) classes.push_back({className, parentName_, suiteName_, testName_});
    }
    return classes[*currentClass_].rows;
  }

  std::string& bytes_;
  TagScanner scanner_;
  Report& report_;
  pugi::xml_document document_;
  bool isNative_ = false;
  std::string_view parentName_;
  std::string_view suiteName_;
  std::string_view testName_;
  HashMap<std::string_view, size_t> classIndices_;  ///< Of the current `<test>`.
  std::optional<size_t> currentClass_;
  size_t brokenRows_ = 0;
  bool hasStrayMarkup_ = false;
};

}  // namespace

Problem Problem::completed() const {
  const std::string_view knownType = type.empty() ? exceptionTypeAtStartOf(trace) : type;
  return {knownType, withoutExceptionType(message.empty() ? headOf(trace) : message, knownType), trace};
}

uint32_t Report::addProblem(const Problem& problem) {
  problems.push_back(problem.completed());
  return static_cast<uint32_t>(problems.size() - 1);
}

std::string_view unlessMadeUp(std::string_view name) {
  constexpr auto tools = std::to_array<std::string_view>({"Surefire", "Gradle", "Command line", "Default", "Ant"});
  const size_t space = std::min(name.rfind(' '), name.size());
  const std::string_view kind = name.substr(space);
  const bool isMadeUp = (kind == " suite" || kind == " Suite" || kind == " test") &&
                        std::ranges::find(tools, name.substr(0, space)) != tools.end();
  return isMadeUp ? std::string_view() : name;
}

Report readReport(std::string& bytes) {
  const bool isWhole = rewriteAsUtf8(bytes);
  // NUL is the one illegal character that pugixml does not pass over.
  if (bytes.find('\0') != std::string::npos) std::erase(bytes, '\0');
  Report report;
  ReportReader(bytes, report).read();
  if (!isWhole && report.facts.kind != ReportKind::Other) report.facts.damage = "is cut off or not well-formed";
  return report;
}

}  // namespace afv::results
