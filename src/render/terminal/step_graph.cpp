// Prints the steps of a flow beside their connector lines, wrapping names and remarks to the terminal's width.

#include "render/terminal/step_graph.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "graph/hidden_edges.hpp"
#include "render/rails/rails.hpp"
#include "render/terminal/inheritance_marks.hpp"
#include "render/terminal/step_label.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Bounds how much of a huge text is measured to fill a line.
constexpr size_t mostBytesPerCell = 8;

/// How many bytes of a name go on a line of `width` cells. It breaks between the words of a Java name if it can.
size_t nameBreak(std::string_view name, size_t width) {
  const std::string_view start = name.substr(0, mostBytesPerCell * width);
  if (displayWidth(start) <= width) return name.size();
  const size_t most = cutToWidth(start, width).size() - std::string_view("…").size();
  for (size_t end = most; end > most / 2; --end)
    if ((name[end] >= 'A' && name[end] <= 'Z') || name[end - 1] == '_' || name[end - 1] == ':') return end;
  return most;
}

class StepGraphPrinter {
 public:
  StepGraphPrinter(TerminalText& text, const graph::Flow& flow, const TestRunData* run)
      : text_(text), flow_(flow), marks_(flow) {
    const LeftOutReason saidOfFlow = whyFlowIsLeftOut(flow);
    const std::vector<std::vector<std::string>> reads = graph::readsOfSteps(flow);
    uint32_t lastPosition = 0;
    for (graph::StepIndex step = 0; step < flow.steps.size(); ++step) {
      StepLabel& label = labels_.emplace_back(labelOfStep(flow, step, run, saidOfFlow));
      if (!reads[step].empty())
        label.remarks.insert(label.remarks.begin(), {"reads " + join(reads[step], "; "), Ink::Yellow});
      lastPosition = std::max(lastPosition, flow.steps[step].position);
    }
    for (const graph::FlowGroup& group : flow.groups) labels_.push_back(labelOfGroup(group));
    numberWidth_ = std::to_string(lastPosition).size();
  }

  void print() {
    const Rails rails = layRails(flow_, text_.columns() / 10);
    for (const RailLine& line : rails.lines) {
      addUndrawnNeeds(line.vertex, "needs", line.needsAbove, Ink::Cyan);
      addUndrawnNeeds(line.vertex, "↺ needs", line.needsBelow, Ink::Red);
    }
    chooseColumns(rails.width);
    for (const RailLine& line : rails.lines) {
      if (line.startsPart) text_.startParagraph();
      printLine(line);
    }
    bool isFirst = true;
    for (graph::StepIndex step = 0; step < flow_.steps.size(); ++step) {
      if (flow_.steps[step].isConnected) continue;
      if (isFirst) text_.startParagraph();
      if (isFirst && !rails.lines.empty()) text_.add("  unconnected", Ink::Dim).endLine();
      isFirst = false;
      printLine({.vertex = step});
    }
  }

 private:
  size_t railColumn() const { return numberWidth_ + 4; }

  std::string markOfBase(graph::Vertex vertex) const {
    return vertex < flow_.steps.size() ? marks_.markOf(flow_.node(vertex)) : "";
  }

  void addUndrawnNeeds(graph::Vertex vertex, std::string_view lead, const std::vector<graph::Vertex>& needs, Ink ink) {
    if (needs.empty()) return;
    const auto nameOf = [&](graph::Vertex need) -> std::string_view { return labels_[need].name.text; };
    std::vector<Phrase>& remarks = labels_[vertex].remarks;
    remarks.insert(remarks.begin(), {fmt::format("{} {}", lead, listSome(needs, 3, nameOf)), ink});
  }

  /// Remarks line up right of the names, as long as that leaves them room. A longer name pushes its own along.
  void chooseColumns(size_t railWidth) {
    constexpr size_t leastRemarkRoom = 28;
    nameColumn_ = railColumn() + railWidth + 2;
    remarkColumn_ = nameColumn_ + 2;
    for (graph::Vertex vertex = 0; vertex < labels_.size(); ++vertex) {
      const size_t column = nameColumn_ + displayWidth(labels_[vertex].name.text + markOfBase(vertex)) + 2;
      if (column + leastRemarkRoom <= text_.columns()) remarkColumn_ = std::max(remarkColumn_, column);
    }
  }

  void continueLine(const RailLine& line, size_t column) {
    text_.endLine().padTo(railColumn()).add(line.below, Ink::Dim).padTo(column);
    hasContinued_ = true;
  }

  void printName(const RailLine& line) {
    const Phrase& name = labels_[line.vertex].name;
    const std::string base = markOfBase(line.vertex);
    const std::string whole = printable(name.text);
    for (std::string_view rest = whole; !rest.empty();) {
      if (rest.size() < whole.size()) continueLine(line, nameColumn_ + 2);
      const size_t end = nameBreak(rest, text_.room() - displayWidth(base));
      text_.add(rest.substr(0, end), name.ink);
      rest.remove_prefix(end);
    }
    text_.add(base, Ink::Dim);
  }

  void printRemarks(const RailLine& line) {
    constexpr size_t mostLines = 3;
    std::string_view separator = "  ";
    for (const Phrase& remark : labels_[line.vertex].remarks) {
      // Beside long names, a long remark starts further left, below the name.
      const bool isCramped =
          remarkColumn_ + displayWidth(remark.text) > text_.columns() && 2 * remarkColumn_ > text_.columns();
      const size_t indent = isCramped ? std::min(remarkColumn_, nameColumn_ + 4) : remarkColumn_;
      const size_t room = std::max<size_t>(text_.columns(), indent + 10) - indent;
      const std::vector<std::string> parts =
          wrapToWidth(remark.text.substr(0, mostBytesPerCell * room * mostLines), room);
      for (size_t index = 0; index < std::min(parts.size(), mostLines); ++index) {
        const bool isCut = index + 1 == mostLines && parts.size() > mostLines;
        const std::string part = cutToWidth(isCut ? parts[index] + " " + parts[index + 1] : parts[index], room);
        const size_t column = std::max(remarkColumn_, text_.column() + displayWidth(separator));
        if (isCramped || index > 0 || column + displayWidth(part) > text_.columns())
          continueLine(line, indent);
        else
          text_.add(separator, Ink::Dim).padTo(remarkColumn_);
        text_.add(part, remark.ink);
        separator = " · ";
      }
    }
  }

  void printLine(const RailLine& line) {
    const StepLabel& label = labels_[line.vertex];
    if (line.vertex < flow_.steps.size() && flow_.steps[line.vertex].position != 0)
      text_.add(fmt::format("  {:{}}", flow_.steps[line.vertex].position, numberWidth_), Ink::Dim);
    text_.padTo(railColumn()).add(line.before, Ink::Dim).add(label.mark.text, label.mark.ink).add(line.after, Ink::Dim);
    text_.padTo(nameColumn_);
    hasContinued_ = false;
    printName(line);
    printRemarks(line);
    if (line.needsGap && !hasContinued_) continueLine(line, 0);
    text_.endLine();
  }

  TerminalText& text_;
  const graph::Flow& flow_;
  InheritanceMarks marks_;
  std::vector<StepLabel> labels_;  ///< For each step, then each group.
  size_t numberWidth_ = 1;
  size_t nameColumn_ = 0;
  size_t remarkColumn_ = 0;
  bool hasContinued_ = false;
};

}  // namespace

void addStepGraph(TerminalText& text, const graph::Flow& flow, const TestRunData* run) {
  StepGraphPrinter(text, flow, run).print();
}

}  // namespace afv::render
