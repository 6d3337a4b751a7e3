// Collects findings, each once, with their notes and quick fixes.

#include "diagnostics/reporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "support/containers.hpp"
#include "support/nearest_name.hpp"

namespace afv {

Diagnostic* Reporter::open(std::string_view code, Severity severity, Location location, Culprit culprit) {
  if (isSuppressed(culprit, code)) return nullptr;
  // A place in a jar cannot be shown, so the class that runs the method stands for it.
  if (location.file.empty() && culprit.runningClass)
    location = {culprit.runningClass->file, culprit.runningClass->nameSpan};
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
    diagnostic->tests.emplace_back(culprit.runningClass->name, culprit.method->name);
  return isNew ? diagnostic : nullptr;
}

Diagnostic* Reporter::openFault(std::string_view code, std::string_view doubt, Location location, Culprit culprit) {
  Diagnostic* diagnostic = open(code, doubt.empty() ? Severity::Error : Severity::Warning, location, culprit);
  if (diagnostic && !doubt.empty()) makeUncertain(*diagnostic, doubt);
  return diagnostic;
}

void Reporter::add(Diagnostic diagnostic, Culprit culprit) {
  if (!isSuppressed(culprit, diagnostic.code)) diagnostics_.push_back(std::move(diagnostic));
}

bool Reporter::hasFindingAt(Location location) const {
  const auto next = opened_.lower_bound({location.span, location.file, {}, Severity::Error});
  return next != opened_.end() && next->second->span == location.span && next->second->file == location.file;
}

std::string_view Reporter::suggest(std::string_view name, std::span<const std::string_view> candidates) {
  if (!canSuggest()) return {};
  comparisonsLeft_ -= std::min(comparisonsLeft_, candidates.size());
  return nearestName(name, candidates);
}

std::vector<Diagnostic> Reporter::take() {
  for (const auto& [place, diagnostic] : opened_) {
    sortWithoutRepeats(diagnostic->tests);
  }
  return {std::make_move_iterator(diagnostics_.begin()), std::make_move_iterator(diagnostics_.end())};
}

void addNote(Diagnostic& diagnostic, std::string message, Location location) {
  diagnostic.notes.push_back({std::move(message), std::string(location.file), location.span});
}

void addConsequence(Diagnostic& diagnostic, Consequence consequence) {
  const bool isCertain = diagnostic.severity == Severity::Error;
  diagnostic.notes.push_back({.message = std::string(isCertain ? consequence.certain : consequence.possible),
                              .ifUncertain = consequence.possible});
}

void lowerToWarning(Diagnostic& diagnostic) {
  diagnostic.severity = Severity::Warning;
  for (Note& note : diagnostic.notes)
    if (!note.ifUncertain.empty()) note.message = note.ifUncertain;
}

void makeUncertain(Diagnostic& diagnostic, std::string_view doubt) {
  lowerToWarning(diagnostic);
  diagnostic.notes.insert(diagnostic.notes.begin(), {fmt::format("this is not certain: {}", doubt)});
}

void offerName(Diagnostic& diagnostic, std::string_view name, bool isLiteral) {
  if (name.empty()) return;
  diagnostic.message += fmt::format("; did you mean \"{}\"?", name);
  // Such a name would need escapes, which differ between Java and XML.
  if (isLiteral && name.find_first_of("\"\\<&\n\r") == std::string_view::npos)
    diagnostic.replacement = fmt::format("\"{}\"", name);
}

}  // namespace afv
