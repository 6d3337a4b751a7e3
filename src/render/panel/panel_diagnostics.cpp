// Decides on which card or flow of the panel each diagnostic is shown.

#include "render/panel/panel_diagnostics.hpp"

#include <algorithm>

#include "render/local_paths.hpp"
#include "render/severity_name.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::render {

PanelDiagnostics::PanelDiagnostics(const View& view) : view_(view) {
  // The panel's banner stands for the parallel-layer notices.
  for (const Diagnostic& diagnostic : view.analysis.diagnostics)
    if (diagnostic.code != "parallel-layer") all_.push_back(&diagnostic);
  if (view.run)
    for (const Diagnostic& diagnostic : view.run->diagnostics) all_.push_back(&diagnostic);
  isTaken_.resize(all_.size());
  for (uint32_t index = 0; index < all_.size(); ++index) {
    for (const StepId& id : all_[index]->tests) byStep_[id].push_back(index);
    if (const Diagnostic& one = *all_[index]; !one.tests.empty())
      byStart_.emplace(std::tuple(std::string_view(one.file), one.span.line, one.span.column), index);
    if (all_[index]->tests.empty() && !all_[index]->file.empty()) byFile_[all_[index]->file].push_back(index);
  }
}

std::vector<uint32_t> PanelDiagnostics::takeFor(const Scope& scope, const TestNode& node) {
  std::vector<uint32_t> taken;
  const auto found = byStep_.find(node.id);
  if (found == byStep_.end()) return taken;
  for (const uint32_t index : found->second) {
    // The same id can exist in another module.
    const std::string& file = all_[index]->file;
    if (file != node.location.file && file != scope.suiteFile && !isWithin(file, scope.module)) continue;
    isTaken_[index] = true;
    taken.push_back(index);
  }
  return taken;
}

HashMap<uint32_t, std::vector<uint32_t>> PanelDiagnostics::findForMissing(const Diagram& diagram) const {
  HashMap<uint32_t, std::vector<uint32_t>> byCard;
  for (const Arrow& arrow : diagram.arrows) {
    const Card& card = diagram.cards[arrow.from];
    if (card.kind != CardKind::Stub && (card.kind != CardKind::Group || card.size > 0)) continue;
    const auto& [file, span] = arrow.origin;
    const auto [first, end] = byStart_.equal_range({file, span.line, span.column});
    std::vector<uint32_t>& found = byCard[arrow.from];
    for (auto one = first; one != end; ++one) found.push_back(one->second);
  }
  // A class-level entry makes many arrows.
  for (auto entry = byCard.begin(); entry != byCard.end(); ++entry) {
    std::vector<uint32_t>& found = entry.value();
    sortWithoutRepeats(found);
  }
  return byCard;
}

bool PanelDiagnostics::hasError(std::span<const uint32_t> indexes) const {
  return std::ranges::any_of(indexes, [&](uint32_t index) { return all_[index]->severity == Severity::Error; });
}

std::vector<uint32_t> PanelDiagnostics::takeFor(const graph::Flow& flow) {
  const auto found = byFile_.find(flow.testClass->file);
  if (found == byFile_.end()) return {};
  for (const uint32_t index : found->second) isTaken_[index] = true;
  return found->second;
}

void PanelDiagnostics::write(JsonWriter& json, PanelTables& tables) const {
  json.key("diagnostics").array(all_, [&](const Diagnostic* diagnostic) {
    json.object([&] {
      json.field("code", diagnostic->code);
      json.field("severity", severityName(diagnostic->severity));
      json.field("message", shareableText(view_, diagnostic->message));
      tables.writePlace(json, {shareablePath(diagnostic->file), diagnostic->span});
      listUnlessEmpty(json, "notes", diagnostic->notes,
                      [&](const Note& note) { json.value(shareableText(view_, note.message)); });
    });
  });
  std::vector<uint32_t> general;
  for (uint32_t index = 0; index < all_.size(); ++index)
    if (!isTaken_[index]) general.push_back(index);
  listUnlessEmpty(json, "generalDiagnostics", general);
}

}  // namespace afv::render
