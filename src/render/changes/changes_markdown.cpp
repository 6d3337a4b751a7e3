// Writes a comparison as Markdown. The words of all flows come first in the space that there is, and then the pictures.

#include "render/changes/changes_markdown.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "render/changes/change_picture.hpp"
#include "render/changes/merged_flows.hpp"
#include "render/data/markdown.hpp"
#include "render/local_paths.hpp"
#include "render/plain_text.hpp"
#include "render/severity_name.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// GitHub takes 65,536 characters. The rest is for the count of what is left out, and for a line of the user's own.
constexpr size_t mostCommentBytes = 60'000;
constexpr size_t widestSentence = 400;

std::string sentenceAsMarkdown(const View& view, std::string_view sentence) {
  return escaped(cutToWidth(shareableText(view, sentence), widestSentence));
}

std::string sentencesAsMarkdown(const View& view, std::span<const std::string> sentences, std::string_view lead) {
  constexpr size_t mostSentences = 10;
  const auto shown = sentences.first(std::min(sentences.size(), mostSentences));
  std::string text;
  for (const std::string& sentence : shown) text += fmt::format("{}{}\n\n", lead, sentenceAsMarkdown(view, sentence));
  return text + restAsMarkdown(shown.size(), sentences.size());
}

std::string faultsAsMarkdown(const ChangeReport& report, const View& view) {
  constexpr size_t mostFaults = 20;
  std::vector<Diagnostic> faults = faultsOf(report);
  if (faults.empty()) return {};
  std::ranges::stable_sort(faults, {}, &Diagnostic::severity);
  const auto shown = std::span(faults).first(std::min(faults.size(), mostFaults));
  std::string text = "### New findings\n\n";
  for (const Diagnostic& fault : shown) {
    const std::string line = fault.span.line == 0 ? "" : fmt::format(":{}", fault.span.line);
    const std::string place =
        fault.file.empty() ? "" : " in " + codeSpan(fmt::format("{}{}", shareablePath(fault.file), line));
    text += fmt::format("- **{}**{}: {} ({})\n", severityName(fault.severity), place,
                        sentenceAsMarkdown(view, fault.message), fault.code);
  }
  return text + "\n" + restAsMarkdown(shown.size(), faults.size());
}

/// In a `diff` block the signs give the lines their colours, and users' names stay text.
std::string flowsAsMarkdown(const ChangeReport& report, const ChangedFlows& flows) {
  constexpr size_t widestLine = 96;
  const size_t mostLines = report.wantsAll ? flows.lines.size() : 20;
  const auto shown = std::span(flows.lines).first(std::min(flows.lines.size(), mostLines));
  std::vector<std::string> lines;
  for (const ChangeLine& line : shown) {
    const size_t first = lines.size();
    for (const std::string& part : wrapToWidth(line.text, widestLine))
      lines.push_back(fmt::format("{} {}{}", lookOf(line.kind).sign, lines.size() == first ? "" : "  ", part));
  }
  if (shown.size() < flows.lines.size())
    lines.push_back(fmt::format("  and {} more", flows.lines.size() - shown.size()));
  const ClassDecl& first = report.classOf(flows.classes.front());
  const std::string heading = flows.classes.size() == 1 ? fmt::format("### {}\n\n{}", escaped(headingOf(report, flows)),
                                                                      codeSpan(shareablePath(first.file)))
                                                        : "### " + escaped(headingOf(report, flows));
  return fmt::format("{}\n\n{}", heading, codeBlock("diff", join(lines, "\n")));
}

void addPictures(const ChangeReport& report, std::vector<std::string>& sections, size_t room) {
  // A page with more of them is slow to load.
  constexpr size_t mostPictures = 20;
  const MergedFlows merged = mergedFlowsOf(report);
  const std::vector<graph::Flow> flows = graph::allFlows(merged.analysis.scopes);
  for (size_t index = 0; index < std::min(sections.size(), mostPictures); ++index) {
    const auto flow =
        std::ranges::find(flows, merged.drawnClasses.at(report.flows[index].classes.front()), &graph::Flow::testClass);
    if (flow == flows.end()) continue;
    const std::string block = codeBlock("mermaid", trim(changePicture(*flow, merged.marks)));
    if (block.size() > room) return;
    sections[index] += block;
    room -= block.size();
  }
}

}  // namespace

std::string changesMarkdown(const ChangeReport& report, const View& view) {
  const changes::Comparison& comparison = report.comparison;
  const std::string summary = escaped(summaryOf(report));
  if (!changes::hasChanges(comparison))
    return fmt::format("{}{}\n", summary,
                       comparison.notes.empty() ? "" : " " + sentenceAsMarkdown(view, comparison.notes.front()));
  std::string text = fmt::format("## Test flows\n\n{}\n\n", summary);
  text += sentencesAsMarkdown(view, comparison.ofRuns, "") + sentencesAsMarkdown(view, comparison.notes, "> ");
  text += faultsAsMarkdown(report, view);

  size_t room = mostCommentBytes - std::min(mostCommentBytes, text.size());
  std::vector<std::string> sections;
  for (const ChangedFlows& flows : report.flows) {
    std::string section = flowsAsMarkdown(report, flows);
    if (section.size() > room) break;
    room -= section.size();
    sections.push_back(std::move(section));
  }
  addPictures(report, sections, room);
  text += join(sections, "");
  size_t unshown = 0;
  for (const ChangedFlows& flows : std::span(report.flows).subspan(sections.size())) unshown += flows.classes.size();
  if (unshown > 0)
    text += fmt::format("{} would not fit here. `autoflowview diff --all` lists them.\n\n",
                        counted(unshown, "more changed class", "more changed classes"));
  text.pop_back();
  return text;
}

}  // namespace afv::render
