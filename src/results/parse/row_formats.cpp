// Reads one row, as TestNG's XMLReporter, Surefire's StatelessXmlReporter or Gradle's JUnitXmlResultWriter writes it.

#include "results/parse/row_formats.hpp"

#include <algorithm>
#include <string>

#include "results/parse/row_names.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// A `]]>` in a message splits its CDATA section in two.
std::string_view joinedTextOf(pugi::xml_node element, Report& report) {
  const pugi::xml_node first = element.first_child();
  if (!first.next_sibling()) return trim(first.value());
  std::string joined;
  for (const pugi::xml_node part : element.children()) joined += part.value();
  return report.joinedText.keep(trim(joined));
}

uint32_t addJUnitStyleProblem(pugi::xml_node element, Report& report) {
  const pugi::xml_node traceElement = element.child("stackTrace");
  // A rerun's element also holds its captured output, and that is never text of the element itself.
  return report.addProblem({.type = element.attribute("type").value(),
                            .message = trim(element.attribute("message").value()),
                            .trace = joinedTextOf(traceElement ? traceElement : element, report)});
}

}  // namespace

Row readNativeRow(pugi::xml_node element, Report& report) {
  Row row{.status = Status::Skip};
  for (const pugi::xml_attribute attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    if (name == "name") {
      row.name = attribute.value();
    } else if (name == "status") {
      const std::string_view status = attribute.value();
      row.isTolerated = status == "SUCCESS_PERCENTAGE_FAILURE";
      if (status == "PASS" || row.isTolerated) row.status = Status::Pass;
      if (status == "FAIL") row.status = Status::Fail;
    } else if (name == "duration-ms") {
      const std::optional<int64_t> nanoseconds = parseSeconds(attribute.value());
      row.microseconds = nanoseconds ? *nanoseconds / 1000 : Row::unknownDuration;
    } else if (name == "is-config") {
      row.isConfig = attribute.as_bool();
    } else if (name == "retried") {
      row.isAttempt = attribute.as_bool();
    }
  }
  // A pass holds an exception only if that was expected.
  if (const pugi::xml_node exception = row.status == Status::Pass ? pugi::xml_node() : element.child("exception")) {
    const pugi::xml_node trace = exception.child("full-stacktrace");
    row.problem =
        report.addProblem({.type = exception.attribute("class").value(),
                           .message = joinedTextOf(exception.child("message"), report),
                           .trace = joinedTextOf(trace ? trace : exception.child("short-stacktrace"), report)});
  }
  // The one argument that is kept, as the other formats have it: the name of a Cucumber scenario.
  if (row.status == Status::Fail && row.name == scenarioMethod) {
    const pugi::xml_node value = element.child("params").child("param").child("value");
    row.name = report.joinedText.keep({row.name, "[", joinedTextOf(value, report), "]"});
  }
  return row;
}

Row readJUnitStyleRow(pugi::xml_node element, Report& report) {
  Row row{.name = element.attribute("name").value(),
          .microseconds = parseSeconds(element.attribute("time").value()).value_or(Row::unknownDuration)};
  pugi::xml_node failure;
  pugi::xml_node skip;
  pugi::xml_node attempt;
  size_t attempts = 0;
  for (const pugi::xml_node child : element.children()) {
    const std::string_view name = child.name();
    if (!failure && (name == "failure" || name == "error")) failure = child;
    if (name == "skipped") skip = child;
    if (name != "flakyFailure" && name != "flakyError") continue;
    if (!attempt) attempt = child;
    ++attempts;
  }
  if (failure) {
    row.status = Status::Fail;
    row.problem = addJUnitStyleProblem(failure, report);
  } else if (skip) {
    row.status = Status::Skip;
    row.problem = addJUnitStyleProblem(skip, report);
  } else if (attempt) {
    row.reruns = static_cast<uint8_t>(std::min<size_t>(attempts, UINT8_MAX));
    row.problem = addJUnitStyleProblem(attempt, report);
  }
  return row;
}

}  // namespace afv::results
