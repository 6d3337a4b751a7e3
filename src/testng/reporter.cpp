#include "testng/reporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "support/nearest_name.hpp"
#include "testng/definition.hpp"

namespace afv::testng {
namespace {

bool suppresses(const std::vector<Annotation>& annotations, std::string_view code) {
  constexpr std::string_view prefix = "autoflowview:";
  for (const Annotation& annotation : annotations) {
    if (withoutPackage(annotation.type) != "SuppressWarnings") continue;
    for (const Value& value : valuesOf(&annotation, "value")) {
      const std::string_view name = value.text;
      if (name.substr(name.starts_with(prefix) ? prefix.size() : 0) == code) return true;
    }
  }
  return false;
}

bool isSuppressedIn(const ClassDecl* type, std::string_view code) {
  for (; type; type = type->outer)
    if (suppresses(type->annotations, code)) return true;
  return false;
}

}  // namespace

bool isSuppressed(Culprit culprit, std::string_view code) {
  if (isSuppressedIn(culprit.runningClass, code)) return true;
  return culprit.method &&
         (suppresses(culprit.method->annotations, code) || isSuppressedIn(culprit.method->owner, code));
}

std::string idOf(const ClassDecl& runningClass, std::string_view method) {
  std::string id;
  id.reserve(runningClass.name.size() + 2 + method.size());
  id.append(runningClass.name).append("::").append(method);
  return id;
}

Diagnostic* Reporter::open(std::string_view code, Severity severity, Location location, Culprit culprit) {
  if (isSuppressed(culprit, code)) return nullptr;
  Diagnostic*& diagnostic = opened_[{location.span, location.file, code, severity}];
  const bool isNew = diagnostic == nullptr;
  if (isNew) {
    diagnostic = &diagnostics_.emplace_back();
    diagnostic->code = code;
    diagnostic->severity = severity;
    diagnostic->file = location.file;
    diagnostic->span = location.span;
  }
  if (culprit.runningClass && culprit.method)
    diagnostic->tests.push_back(idOf(*culprit.runningClass, culprit.method->name));
  return isNew ? diagnostic : nullptr;
}

Diagnostic* Reporter::openFault(std::string_view code, std::string_view doubt, Location location, Culprit culprit) {
  Diagnostic* diagnostic = open(code, doubt.empty() ? Severity::Error : Severity::Warning, location, culprit);
  if (diagnostic && !doubt.empty()) addNote(*diagnostic, fmt::format("this is not certain: {}", doubt));
  return diagnostic;
}

std::string_view Reporter::suggest(std::string_view name, std::span<const std::string_view> candidates) {
  if (!canSuggest()) return {};
  comparisonsLeft_ -= std::min(comparisonsLeft_, candidates.size());
  return nearestName(name, candidates);
}

std::vector<Diagnostic> Reporter::take() {
  for (Diagnostic& diagnostic : diagnostics_) {
    std::ranges::sort(diagnostic.tests);
    diagnostic.tests.erase(std::ranges::unique(diagnostic.tests).begin(), diagnostic.tests.end());
  }
  return {std::make_move_iterator(diagnostics_.begin()), std::make_move_iterator(diagnostics_.end())};
}

void addNote(Diagnostic& diagnostic, std::string message, Location location) {
  diagnostic.notes.push_back({std::move(message), std::string(location.file), location.span});
}

void offerName(Diagnostic& diagnostic, std::string_view name, bool isLiteral) {
  if (name.empty()) return;
  diagnostic.message += fmt::format("; did you mean \"{}\"?", name);
  // Such a name would need escapes, which differ between Java and XML.
  if (isLiteral && name.find_first_of("\"\\<&\n\r") == std::string_view::npos)
    diagnostic.replacement = fmt::format("\"{}\"", name);
}

}  // namespace afv::testng
