// Pairs the findings of two states of a project by what they say and what they point at, and never by line numbers.
// The surest likeness is tried first, so that of two equal findings the one that was added is left over.
#include "diagnostics/new_findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "support/text.hpp"

namespace afv {
namespace {

/// What a finding is known by, besides its code.
struct Traits {
  const Diagnostic* diagnostic = nullptr;
  std::string_view statement;  ///< The message without a suggestion, which depends on other names.
  std::string line;            ///< The source line without its blanks.
  std::string_view method;     ///< That of the first test at fault.
  bool isPaired = false;
};

struct Likeness {
  bool ofFile = false;
  bool ofStatement = false;
  bool ofLine = false;
  bool ofMethod = false;
};

constexpr auto likenesses = std::to_array<Likeness>({
    {.ofFile = true, .ofStatement = true, .ofLine = true, .ofMethod = true},
    {.ofFile = true, .ofStatement = true, .ofMethod = true},  // The line was edited or wrapped.
    {.ofFile = true, .ofLine = true, .ofMethod = true},       // The message names something that has changed.
    {.ofStatement = true, .ofLine = true, .ofMethod = true},  // The file or the method was moved.
    {.ofFile = true, .ofStatement = true, .ofLine = true},    // The method was renamed.
    {.ofFile = true, .ofLine = true},                         // And the message names it.
    {.ofLine = true, .ofMethod = true},                       // The class was renamed, and the message names it.
});

std::vector<Traits> traitsOf(const FindingsInState& state) {
  std::vector<Traits> all;
  std::string_view file;
  std::string text;
  std::vector<std::string_view> lines;
  for (const Diagnostic& diagnostic : state.diagnostics) {
    Traits& traits = all.emplace_back(Traits{.diagnostic = &diagnostic});
    traits.statement = std::string_view(diagnostic.message).substr(0, diagnostic.message.find("; did you mean"));
    if (!diagnostic.tests.empty()) traits.method = diagnostic.tests.front().method();
    if (diagnostic.span.line == 0) continue;
    if (std::exchange(file, diagnostic.file) != diagnostic.file) {
      text = state.read(file).text;
      lines = splitLines(text);
    }
    constexpr size_t longestLine = 1000;
    if (diagnostic.span.line <= lines.size()) traits.line = lines[diagnostic.span.line - 1].substr(0, longestLine);
    std::erase_if(traits.line, [](char letter) { return letter == ' ' || letter == '\t'; });
  }
  return all;
}

std::string keyOf(const Traits& traits, Likeness likeness) {
  // Without a line, only its words can tell one finding from another.
  const bool needsStatement = likeness.ofStatement || traits.line.empty();
  return fmt::format("{}\n{}\n{}\n{}\n{}", traits.diagnostic->code, likeness.ofFile ? traits.diagnostic->file : "",
                     needsStatement ? traits.statement : "", likeness.ofLine ? traits.line : "",
                     likeness.ofMethod ? traits.method : "");
}

}  // namespace

std::vector<Diagnostic> newFindings(const FindingsInState& before, const FindingsInState& now) {
  std::vector<Traits> earlier = traitsOf(before);
  std::vector<Traits> current = traitsOf(now);
  for (const Likeness likeness : likenesses) {
    std::multimap<std::pair<std::string, Severity>, Traits*> unpaired;
    for (Traits& traits : earlier)
      if (!traits.isPaired) unpaired.emplace(std::pair(keyOf(traits, likeness), traits.diagnostic->severity), &traits);
    for (Traits& traits : current) {
      if (traits.isPaired) continue;
      const std::string key = keyOf(traits, likeness);
      const auto same = unpaired.lower_bound({key, Severity::Error});
      if (same == unpaired.end() || same->first.first != key || same->first.second > traits.diagnostic->severity)
        continue;
      traits.isPaired = same->second->isPaired = true;
      unpaired.erase(same);
    }
  }
  std::vector<Diagnostic> added;
  for (const Traits& traits : current)
    if (!traits.isPaired) added.push_back(*traits.diagnostic);
  return added;
}

}  // namespace afv
