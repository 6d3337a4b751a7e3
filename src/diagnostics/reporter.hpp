#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "diagnostics/suppression.hpp"
#include "model/diagnostic.hpp"

namespace afv {

/// Collects the findings about source code, and leaves out those that `@SuppressWarnings` turns off. A fault that many
/// classes inherit becomes one diagnostic that lists all their steps.
class Reporter {
 public:
  /// The diagnostic to fill in; null if it has been filled in before, or `@SuppressWarnings` turns it off.
  Diagnostic* open(std::string_view code, Severity severity, Location location, Culprit culprit = {});

  /// Opens an error, or a warning with `doubt` as a note if there is a reason not to be sure.
  Diagnostic* openFault(std::string_view code, std::string_view doubt, Location location, Culprit culprit = {});

  /// Takes a finding that is complete, such as a parser's.
  void add(Diagnostic diagnostic, Culprit culprit);

  bool hasFindingAt(Location location) const;

  /// The nearest real name. Once very many have been searched for, nothing.
  std::string_view suggest(std::string_view name, std::span<const std::string_view> candidates);
  bool canSuggest() const { return comparisonsLeft_ > 0; }

  std::vector<Diagnostic> take();

 private:
  std::deque<Diagnostic> diagnostics_;
  std::map<std::tuple<Span, std::string_view, std::string_view, Severity>, Diagnostic*> opened_;
  size_t comparisonsLeft_ = 200'000;
};

void addNote(Diagnostic& diagnostic, std::string message, Location location = {});

/// What comes of a fault, worded for when it is certain and for when it is not.
struct Consequence {
  std::string_view certain;
  std::string_view possible;
};

void addConsequence(Diagnostic& diagnostic, Consequence consequence);

/// Turns an error into a warning, whose notes claim no more than is known.
void lowerToWarning(Diagnostic& diagnostic);

/// The same, with a note on why it may be no fault.
void makeUncertain(Diagnostic& diagnostic, std::string_view doubt);

/// Adds "did you mean" to the message, and the quick fix if the name is written as one plain string.
void offerName(Diagnostic& diagnostic, std::string_view name, bool isLiteral);

}  // namespace afv
