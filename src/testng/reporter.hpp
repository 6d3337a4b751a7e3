#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "model/declarations.hpp"
#include "model/diagnostic.hpp"

namespace afv::testng {

/// The step that a finding is about. Either part may be null.
struct Culprit {
  const ClassDecl* runningClass = nullptr;
  const MethodDecl* method = nullptr;
};

/// Whether `@SuppressWarnings` on the method, or on a class around it or running it, turns the code off.
bool isSuppressed(Culprit culprit, std::string_view code);

std::string idOf(const ClassDecl& runningClass, std::string_view method);

/// Collects diagnostics. A fault that many classes inherit becomes one diagnostic that lists all their steps.
class Reporter {
 public:
  /// The diagnostic to fill in; null if it has been filled in before, or `@SuppressWarnings` turns it off.
  Diagnostic* open(std::string_view code, Severity severity, Location location, Culprit culprit = {});

  /// Opens an error, or a warning with `doubt` as a note if there is a reason not to be sure.
  Diagnostic* openFault(std::string_view code, std::string_view doubt, Location location, Culprit culprit = {});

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

/// Adds "did you mean" to the message, and the quick fix if the name is written as one plain string.
void offerName(Diagnostic& diagnostic, std::string_view name, bool isLiteral);

inline constexpr std::string_view refusesRun = "TestNG refuses the whole run, and no test starts";

}  // namespace afv::testng
