// Merges the quick check of an edited file with the slower one of everything, and sends what has changed.
#include "server/session/published_diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "server/protocol/lsp_json.hpp"
#include "server/protocol/uri.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

auto placeAndCodeOf(const Diagnostic& diagnostic) { return std::tie(diagnostic.span, diagnostic.code); }

/// A message may name the subclasses that it concerns, so it can differ between the two checks.
void removeThoseOf(std::vector<Diagnostic>& diagnostics, const std::vector<Diagnostic>& others) {
  std::set<decltype(placeAndCodeOf(others.front()))> removed;
  for (const Diagnostic& other : others) removed.insert(placeAndCodeOf(other));
  std::erase_if(diagnostics, [&](const Diagnostic& it) { return removed.contains(placeAndCodeOf(it)); });
}

void moveWithEdit(std::vector<Diagnostic>& diagnostics, const features::TextEdit& edit) {
  std::vector<Diagnostic> moved;
  for (Diagnostic& diagnostic : diagnostics) {
    const std::optional<Span> span = features::spanAfterEdit(diagnostic.span, edit);
    if (!span) continue;
    diagnostic.span = *span;
    moved.push_back(std::move(diagnostic));
  }
  diagnostics = std::move(moved);
}

}  // namespace

void PublishedDiagnostics::noteOpen(const std::string& path, const std::string& uri, int64_t version) {
  open_[path] = {.uri = uri, .version = version};
}

void PublishedDiagnostics::noteEdits(const std::string& path, int64_t version,
                                     std::span<const features::TextEdit> edits) {
  OpenFile& file = open_.at(path);
  file.version = version;
  file.isAnswered = false;
  std::vector<Diagnostic>& shown = shown_[path];
  removeThoseOf(shown, std::exchange(file.own, {}));
  for (const features::TextEdit& edit : edits) moveWithEdit(shown, edit);
}

void PublishedDiagnostics::noteClose(const std::string& path) {
  const auto file = open_.find(path);
  const bool isUpToDate = file == open_.end() || file->second.isAnswered;
  if (!isUpToDate) send(path);
  open_.erase(path);
}

void PublishedDiagnostics::publishOfFile(const std::string& path, std::vector<Diagnostic> found) {
  fitToEditor(found);
  OpenFile& file = open_.at(path);
  std::vector<Diagnostic>& shown = shown_[path];
  removeThoseOf(shown, file.own);
  removeThoseOf(shown, found);
  shown.insert(shown.end(), found.begin(), found.end());
  std::ranges::stable_sort(shown, {}, placeAndCodeOf);
  file.own = std::move(found);
  send(path);
}

void PublishedDiagnostics::publishAll(features::DiagnosticsByPath found) {
  for (const auto& [path, diagnostics] : shown_) found.try_emplace(path);
  for (const auto& [path, file] : open_) found.try_emplace(path);
  for (auto& [path, diagnostics] : found) {
    fitToEditor(diagnostics);
    const auto file = open_.find(path);
    std::vector<Diagnostic>& shown = shown_[path];
    if (shown == diagnostics && (file == open_.end() || file->second.isAnswered)) continue;
    shown = std::move(diagnostics);
    send(path);
  }
  std::erase_if(shown_, [](const auto& entry) { return entry.second.empty(); });
}

void PublishedDiagnostics::send(const std::string& path) {
  const auto open = open_.find(path);
  OpenFile* file = open == open_.end() ? nullptr : &open->second;
  if (file) file->isAnswered = true;
  const std::string uri = file ? file->uri : uriOfPath(path);
  // An editor may take two spellings for two files, and would keep the diagnostics of the former for good.
  if (const auto former = urisShown_.extract(path); former && former.mapped() != uri)
    sendAs(former.mapped(), nullptr, {});
  if (!shown_[path].empty()) urisShown_[path] = uri;
  sendAs(uri, file, shown_[path]);
}

void PublishedDiagnostics::sendAs(const std::string& uri, const OpenFile* file,
                                  std::span<const Diagnostic> diagnostics) {
  client_.notify("textDocument/publishDiagnostics", [&](JsonWriter& json) {
    json.object([&] {
      json.field("uri", uri);
      if (file) json.field("version", file->version);
      json.key("diagnostics").array(diagnostics, [&](const Diagnostic& it) { writeDiagnostic(json, it); });
    });
  });
}

std::vector<Diagnostic> PublishedDiagnostics::shownOn(const std::string& path, const Span& lines) const {
  std::vector<Diagnostic> found;
  if (const auto shown = shown_.find(path); shown != shown_.end())
    std::ranges::copy_if(shown->second, std::back_inserter(found),
                         [&](const Diagnostic& it) { return features::sharesLines(it.span, lines); });
  return found;
}

void PublishedDiagnostics::fitToEditor(std::vector<Diagnostic>& diagnostics) const {
  if (editorShowsNotes_) return;
  for (Diagnostic& diagnostic : diagnostics)
    for (const Note& note : std::exchange(diagnostic.notes, {}))
      diagnostic.message += note.file.empty()
                                ? '\n' + note.message
                                : fmt::format("\n{}:{}: {}", fileNameOf(note.file), note.span.line, note.message);
}

}  // namespace afv::server
