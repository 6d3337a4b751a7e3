// Reads one row, as TestNG's XMLReporter, Surefire's StatelessXmlReporter or Gradle's JUnitXmlResultWriter writes it.

#include "results/parse/row_formats.hpp"

#include <string>

#include "results/parse/stack_trace.hpp"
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

std::string_view withoutExceptionType(std::string_view text, std::string_view type) {
  if (type.empty() || !text.starts_with(type)) return text;
  const std::string_view rest = text.substr(type.size());
  if (rest.empty()) return rest;
  return rest.front() == ':' ? trim(rest.substr(1)) : text;
}

uint32_t addProblem(Problem problem, Report& report) {
  // Some producers name the exception only at the head of its trace.
  const std::string_view firstWord = problem.trace.substr(0, problem.trace.find_first_of(": \n"));
  const bool isTypeName =
      contains(firstWord, ".") && (firstWord.ends_with("Exception") || firstWord.ends_with("Error"));
  if (problem.type.empty() && isTypeName) problem.type = firstWord;
  if (problem.message.empty()) problem.message = headOf(problem.trace);
  problem.message = withoutExceptionType(problem.message, problem.type);
  report.problems.push_back(problem);
  return static_cast<uint32_t>(report.problems.size() - 1);
}

uint32_t addJUnitStyleProblem(pugi::xml_node element, Report& report) {
  const pugi::xml_node traceElement = element.child("stackTrace");
  // A rerun's element also holds its captured output, and that is never text of the element itself.
  return addProblem({.type = element.attribute("type").value(),
                     .message = trim(element.attribute("message").value()),
                     .trace = joinedTextOf(traceElement ? traceElement : element, report)},
                    report);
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
      if (status == "PASS" || status == "SUCCESS_PERCENTAGE_FAILURE") row.status = Status::Pass;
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
    row.problem = addProblem({.type = exception.attribute("class").value(),
                              .message = joinedTextOf(exception.child("message"), report),
                              .trace = joinedTextOf(trace ? trace : exception.child("short-stacktrace"), report)},
                             report);
  }
  return row;
}

Row readJUnitStyleRow(pugi::xml_node element, Report& report) {
  Row row{.name = element.attribute("name").value(),
          .microseconds = parseSeconds(element.attribute("time").value()).value_or(Row::unknownDuration)};
  pugi::xml_node failure;
  pugi::xml_node skip;
  pugi::xml_node attempt;
  for (const pugi::xml_node child : element.children()) {
    const std::string_view name = child.name();
    if (!failure && (name == "failure" || name == "error")) failure = child;
    if (!attempt && (name == "flakyFailure" || name == "flakyError")) attempt = child;
    if (name == "skipped") skip = child;
  }
  if (failure) {
    row.status = Status::Fail;
    row.problem = addJUnitStyleProblem(failure, report);
  } else if (skip) {
    row.status = Status::Skip;
    row.problem = addJUnitStyleProblem(skip, report);
  } else if (attempt) {
    row.wasRerun = true;
    row.problem = addJUnitStyleProblem(attempt, report);
  }
  return row;
}

}  // namespace afv::results
