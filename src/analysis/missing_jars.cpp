// Words the diagnostics about libraries that are not downloaded or cannot be read.

#include "analysis/missing_jars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <string_view>
#include <utility>

#include "support/shell.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

std::string coordinatesOf(const Artifact& artifact) {
  std::vector<std::string_view> parts = {artifact.group, artifact.name, artifact.version};
  std::erase(parts, "");
  return validUtf8(join(parts, ":"));
}

std::string phraseOfDownloads(const std::set<std::string>& artifacts) {
  constexpr size_t mostNamed = 3;
  if (artifacts.size() == 1) return fmt::format("the library {} is not downloaded", *artifacts.begin());
  std::vector<std::string> named;
  std::copy_n(artifacts.begin(), std::min(artifacts.size(), mostNamed), std::back_inserter(named));
  return fmt::format("{} are not downloaded ({}{})", counted(artifacts.size(), "library", "libraries"),
                     join(named, ", "), artifacts.size() > mostNamed ? " and others" : "");
}

Diagnostic missingJarsAt(const OpenName& name, std::string_view cause, const ClassPath& libraries) {
  Diagnostic diagnostic{.code = "missing-jars",
                        .severity = Severity::Info,
                        .message = fmt::format("{} is unknown, and {}", name.name, cause),
                        .file = std::string(name.location.file),
                        .span = name.location.span};
  std::vector<std::string> words;
  words.reserve(libraries.fetchCommand.size());
  for (const std::string& word : libraries.fetchCommand) words.push_back(quoteFor(usersShell(), word));
  if (!words.empty()) diagnostic.notes.push_back({"to download what is missing, run: " + join(words, " ")});
  diagnostic.cause = join(words, " ");
  return diagnostic;
}

}  // namespace

MissingJars::Cause& MissingJars::note(Cause& cause, const OpenName& name, const ClassPath& libraries) const {
  // A diagnostic outside the paths that the user named would be dropped.
  if (!cause.name || (!focus_.holds(cause.name->location.file) && focus_.holds(name.location.file))) {
    cause.name = &name;
    cause.libraries = &libraries;
  }
  return cause;
}

void MissingJars::add(const OpenName& name, const ClassPath& libraries, const std::set<std::string>& damage) {
  const bool isInFocus = focus_.holds(name.location.file);
  const auto [known, isNew] = hasNameInFocus_.emplace(&libraries, isInFocus);
  if (!isNew && (!isInFocus || std::exchange(known->second, true))) return;
  std::vector<std::string> absent;
  for (const Artifact& artifact : libraries.artifacts)
    if (artifact.jar.empty()) absent.push_back(coordinatesOf(artifact));
  if (!absent.empty())
    note(downloads_[libraries.fetchCommand], name, libraries).artifacts.insert(absent.begin(), absent.end());
  for (const std::string& gap : libraries.gaps) {
    // Each module lacks other libraries, and their lists are told as one.
    const auto isNamed = [&](const std::string& artifact) { return contains(gap, artifact); };
    if (!gap.ends_with("not downloaded") || std::ranges::none_of(absent, isNamed)) note(gaps_[gap], name, libraries);
  }
  for (const std::string& problem : damage) note(damage_[problem], name, libraries);
}

std::vector<Diagnostic> MissingJars::diagnostics() const {
  std::vector<Diagnostic> diagnostics;
  diagnostics.reserve(gaps_.size() + downloads_.size() + damage_.size());
  for (const auto& [gap, cause] : gaps_) diagnostics.push_back(missingJarsAt(*cause.name, gap, *cause.libraries));
  for (const auto& [command, cause] : downloads_)
    diagnostics.push_back(missingJarsAt(*cause.name, phraseOfDownloads(cause.artifacts), *cause.libraries));
  for (const auto& [problem, cause] : damage_) {
    diagnostics.push_back({.code = "damaged-jar",
                           .severity = Severity::Warning,
                           .message = problem,
                           .file = std::string(cause.name->location.file),
                           .span = cause.name->location.span,
                           .notes = {{fmt::format("{} is unknown, and may be there", cause.name->name)}}});
  }
  return diagnostics;
}

}  // namespace afv::analysis
