// Reads the `<testrun>` that IntelliJ IDEA's TestResultsXmlFormatter writes, for an export or for its history. It is
// the tree of the Run window: `suite`s, with a `test` for each leaf.

#include "results/parse/idea_report.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <utility>
#include <vector>

#include "results/parse/row_formats.hpp"
#include "results/parse/stack_trace.hpp"
#include "results/parse/tag_scanner.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// What a `locationUrl` names, as `java:test://shop.PayTest/pay[1]` or `java:suite://shop.PayTest`.
struct JavaLocation {
  std::string_view className;
  std::string_view method;
};

JavaLocation javaLocationOf(pugi::xml_node node) {
  std::string_view url = node.attribute("locationUrl").value();
  const bool isTest = url.starts_with("java:test://");
  if (!isTest && !url.starts_with("java:suite://")) return {};
  url.remove_prefix(url.find("//") + 2);
  size_t end = url.find('/');
  // Before 2018, a dot stood before the method.
  if (end == std::string_view::npos && isTest) end = url.rfind('.', url.find('['));
  if (end == std::string_view::npos) return {url};
  return {url.substr(0, end), url.substr(end + 1)};
}

/// IDEA joins what a test wrote to the error stream with its exception, which comes last. Only that is kept.
std::string_view exceptionIn(std::string_view output) {
  size_t start = output.size();
  for (size_t line = 0; line < output.size(); line = std::min(output.find('\n', line), output.size()) + 1) {
    const bool followsFrame = start < line && contains(output.substr(start, line - start), "\tat ");
    if (!exceptionTypeAtStartOf(output.substr(line)).empty() && (start == output.size() || followsFrame)) start = line;
  }
  return trim(output.substr(start));
}

class IdeaReader {
 public:
  IdeaReader(std::string& bytes, Report& report) : bytes_(bytes), scanner_(bytes), report_(report) {}

  void read() {
    bool isClosed = false;
    while (const std::optional<Tag> tag = scanner_.next()) {
      isClosed = tag->name == "testrun" && (tag->closes || closesItself(scanner_.takeTag(*tag)));
      if (tag->name == "suite" && tag->closes && !parents_.empty()) parents_.pop_back();
      if (tag->closes) continue;
      if (tag->name == "config" && !closesItself(scanner_.takeTag(*tag))) passConfiguration();
      if (tag->name == "root") readRoot(scanner_.takeTag(*tag));
      if (tag->name == "suite") enterSuite(scanner_.takeTag(*tag));
      if (tag->name == "test") readTest(scanner_.takeElement(*tag, "suite"));
    }
    if (!isClosed) report_.facts.damage = "is cut off";
  }

 private:
  /// What the rows in a `suite` inherit.
  struct Parent {
    JavaLocation location;
    std::string_view testName;
  };

  bool parse(std::string_view part) {
    char* start = &bytes_[static_cast<size_t>(part.data() - bytes_.data())];
    return document_.load_buffer_inplace(start, part.size(), reportParsing, pugi::encoding_utf8);
  }

  /// The run configuration can hold elements of any name.
  void passConfiguration() {
    for (auto tag = scanner_.next(); tag && !(tag->closes && tag->name == "config");) tag = scanner_.next();
  }

  void readRoot(std::string_view tag) {
    parse(tag);
    const pugi::xml_node root = document_.first_child();
    hasSuiteFile_ = isUsersSuiteFile(root.attribute("location").value());
    if (hasSuiteFile_) suiteName_ = root.attribute("name").value();
  }

  /// For a run from the gutter, IDEA makes a suite file up.
  static bool isUsersSuiteFile(std::string_view url) {
    return url.starts_with("file:") && url.ends_with(".xml") && !contains(url, "temp-testng-customsuite");
  }

  void enterSuite(std::string_view tag) {
    if (closesItself(tag)) return;
    parse(tag);
    const pugi::xml_node suite = document_.first_child();
    Parent parent = parents_.empty() ? Parent() : parents_.back();
    if (const JavaLocation location = javaLocationOf(suite); !location.className.empty()) parent.location = location;
    if (hasSuiteFile_ && isUsersSuiteFile(suite.attribute("locationUrl").value()))
      parent.testName = suite.attribute("name").value();
    parents_.push_back(parent);
  }

  void readTest(std::string_view element) {
    if (!parse(element)) {
      report_.facts.damage = "is ill-formed";
      return;
    }
    const pugi::xml_node test = document_.first_child();
    const Parent parent = parents_.empty() ? Parent() : parents_.back();
    JavaLocation location = javaLocationOf(test);
    if (location.className.empty()) location = parent.location;
    // A class or a method that holds no rows is a leaf too, under its own location.
    const std::string_view name = test.attribute("name").value();
    if (location.method.empty() && contains(name, "/")) location.method = name.substr(name.rfind('/') + 1);
    if (location.className.empty()) return;
    Row row{.name = location.method, .status = statusOf(test), .isConfig = test.attribute("isConfig").as_bool()};
    if (const pugi::xml_attribute duration = test.attribute("duration"))
      row.microseconds = parseSeconds(duration.value()).value_or(0) / 1000;
    if (row.status != Status::Pass) row.problem = addProblemOf(test);
    rowsOf(location.className, parent.testName).push_back(row);
    // IDEA's word for a test that was still running, or waiting, when the run ended.
    if (std::string_view(test.attribute("status").value()) == "skipped")
      report_.facts.damage = "comes from a run that was stopped";
  }

  static Status statusOf(pugi::xml_node test) {
    const std::string_view status = test.attribute("status").value();
    if (status == "passed") return Status::Pass;
    return status == "failed" || status == "error" ? Status::Fail : Status::Skip;
  }

  uint32_t addProblemOf(pugi::xml_node test) {
    Problem problem;
    for (const pugi::xml_node output : test.children("output"))
      if (std::string_view(output.attribute("type").value()) == "stderr")
        if (const std::string_view trace = exceptionIn(output.child_value()); !trace.empty()) problem.trace = trace;
    // Of a failed comparison, IDEA takes the values out of the message.
    if (const pugi::xml_node diff = test.child("diff"))
      problem.message = report_.joinedText.keep(
          {"expected [", diff.attribute("expected").value(), "] but found [", diff.attribute("actual").value(), "]"});
    return report_.addProblem(problem);
  }

  std::vector<Row>& rowsOf(std::string_view className, std::string_view testName) {
    const auto [entry, isNew] = classIndices_.try_emplace({className, testName}, report_.classes.size());
    if (isNew) report_.classes.push_back({className, className, suiteName_, testName});
    return report_.classes[entry->second].rows;
  }

  std::string& bytes_;
  TagScanner scanner_;
  Report& report_;
  pugi::xml_document document_;
  std::vector<Parent> parents_;
  std::map<std::pair<std::string_view, std::string_view>, size_t> classIndices_;
  std::string_view suiteName_;
  bool hasSuiteFile_ = false;
};

}  // namespace

void readIdeaReport(std::string& bytes, Report& report) { IdeaReader(bytes, report).read(); }

}  // namespace afv::results
