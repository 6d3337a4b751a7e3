// Prints diagnostics as a compiler does, with the source line and a caret under the fault.

#include "render/terminal/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "render/severity_name.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

Ink inkOfSeverity(Severity severity) {
  if (severity == Severity::Info) return Ink::BoldCyan;
  return severity == Severity::Error ? Ink::BoldRed : Ink::BoldYellow;
}

/// A source line as a terminal shows it, cut at both ends of a span.
struct MarkedLine {
  std::string before;
  std::string marked;
  std::string after;
};

/// Tabs become spaces, so the caret is right whatever the terminal's tab stops are.
std::string withoutTabs(std::string_view text) { return printable(join(split(text, '\t'), "    ")); }

MarkedLine markLine(std::string_view line, const Span& span, size_t width) {
  const size_t start = bytesOfUtf16Units(line, std::max(span.column, 1U) - 1);
  size_t end = span.endLine > span.line ? line.size() : start;
  if (span.endLine == span.line && span.endColumn > span.column) end = bytesOfUtf16Units(line, span.endColumn - 1);
  MarkedLine parts{withoutTabs(line.substr(0, start)), withoutTabs(line.substr(start, end - start)),
                   withoutTabs(line.substr(end, width * 4))};
  parts.before.erase(0, parts.before.find_first_not_of(' '));

  // A long line gives up its start, then its end, to keep the marked text in view.
  constexpr size_t leastAround = 8;
  parts.marked = cutToWidth(parts.marked, width - 2 * leastAround);
  const size_t around = width - displayWidth(parts.marked);
  const size_t roomBefore = around - std::min(displayWidth(parts.after), leastAround);
  if (displayWidth(parts.before) > roomBefore) {
    std::string_view kept = parts.before;
    kept.remove_prefix(bytesOfUtf16Units(kept, utf16Length(kept) - std::min(utf16Length(kept), roomBefore)));
    while (displayWidth(kept) >= roomBefore) kept.remove_prefix(bytesOfUtf16Units(kept, 2));
    parts.before = fmt::format("…{}", kept);
  }
  parts.after = cutToWidth(parts.after, around - displayWidth(parts.before));
  return parts;
}

class DiagnosticPrinter {
 public:
  DiagnosticPrinter(const View& view, Terminal terminal) : view_(view), text_(terminal) {}

  TerminalText& text() { return text_; }

  /// Reads the files of many findings at once.
  void readAhead(std::span<const Diagnostic> diagnostics) {
    std::vector<decltype(files_)::iterator> unread;
    for (const Diagnostic& diagnostic : diagnostics)
      if (diagnostic.span.line != 0 && !files_.contains(diagnostic.file))
        unread.push_back(files_.try_emplace(diagnostic.file).first);
    parallelFor(unread.size(), [&](size_t index) { read(unread[index]->first, unread[index]->second); });
  }

  /// It is never wrapped: editors and CI logs match it as a whole.
  void printHeadline(const Diagnostic& diagnostic, std::string_view place) {
    if (std::exchange(wasLong_, false)) text_.startParagraph();
    if (!diagnostic.file.empty()) text_.add(fmt::format("{}: ", place), Ink::Bold);
    text_.add(fmt::format("{}: ", severityName(diagnostic.severity)), inkOfSeverity(diagnostic.severity));
    text_.add(diagnostic.message);
    // The one notice that asks the user to do something.
    if (diagnostic.code == "missing-jars" && !diagnostic.notes.empty())
      text_.add("; " + diagnostic.notes.front().message);
    text_.add(fmt::format(" [{}]", diagnostic.code), Ink::Dim).endLine();
  }

  void printHeadline(const Diagnostic& diagnostic) {
    printHeadline(diagnostic, placeOf(diagnostic.file, diagnostic.span));
  }

  void print(const Diagnostic& diagnostic) {
    const Ink ink = inkOfSeverity(diagnostic.severity);
    printHeadline(diagnostic);
    wasLong_ = quote(diagnostic.file, diagnostic.span, ink) || !diagnostic.notes.empty();
    for (const Note& note : diagnostic.notes) {
      // A finding that stands for several keeps its other places short.
      if (diagnostic.count > 1 && !note.file.empty()) {
        text_.add("  note: ", Ink::Cyan)
            .add(placeOf(note.file, note.span) + ": ", Ink::Dim)
            .add(note.message)
            .endLine();
        continue;
      }
      text_.add("  note: ", Ink::Cyan).addWrapped(note.message).endLine();
      if (note.file.empty() || (note.file == diagnostic.file && note.span == diagnostic.span)) continue;
      if (note.file != diagnostic.file) text_.padTo(8).add(placeOf(note.file, note.span), Ink::Dim).endLine();
      quote(note.file, note.span, Ink::Cyan);
    }
    if (!diagnostic.replacement.empty())
      text_.add("   fix: ", Ink::Green).add("write ").add(diagnostic.replacement, Ink::BoldGreen).endLine();
    if (!diagnostic.fix.edits.empty()) text_.add("   fix: ", Ink::Green).addWrapped(diagnostic.fix.title).endLine();
  }

  std::string placeOf(std::string_view file, const Span& span) const {
    std::string place = view_.pathForUser(file);
    if (span.line != 0) place += fmt::format(":{}", span.line);
    if (span.line != 0 && span.column != 0) place += fmt::format(":{}", span.column);
    return place;
  }

 private:
  struct QuotedFile {
    std::string text;
    std::vector<std::string_view> lines;
  };

  void read(const std::string& file, QuotedFile& quoted) const {
    if (!file.empty() && view_.readSource) quoted.text = view_.readSource(file).text;
    quoted.lines = splitLines(withoutByteOrderMark(quoted.text));
  }

  std::string_view lineOf(const std::string& file, uint32_t line) {
    if (line == 0) return {};
    const auto [entry, isNew] = files_.try_emplace(file);
    QuotedFile& quoted = entry->second;
    if (isNew) read(file, quoted);
    return line <= quoted.lines.size() ? quoted.lines[line - 1] : std::string_view();
  }

  /// Returns whether there was a line to show.
  bool quote(const std::string& file, const Span& span, Ink ink) {
    // Finding a column costs the length of its line, which a generated file could make us pay for every finding.
    constexpr size_t longestQuotedLine = 4000;
    const std::string_view line = lineOf(file, span.line);
    if (line.size() > longestQuotedLine || trim(line).empty() || line.find('\0') != std::string_view::npos)
      return false;
    const std::string gutter = fmt::format("{:5} │ ", span.line);
    const size_t gutterWidth = displayWidth(gutter);
    text_.add(gutter, Ink::Dim);
    const MarkedLine parts = markLine(line, span, text_.room());
    text_.add(parts.before).add(parts.marked, ink).add(parts.after).endLine();
    if (span.column == 0) return true;
    text_.padTo(gutterWidth - 2).add("│", Ink::Dim).padTo(gutterWidth + displayWidth(parts.before));
    text_.add("^" + std::string(std::max<size_t>(displayWidth(parts.marked), 1) - 1, '~'), ink).endLine();
    return true;
  }

  const View& view_;
  TerminalText text_;
  std::map<std::string, QuotedFile> files_;
  bool wasLong_ = false;
};

/// As "2 errors and 1 warning"; empty if there are neither.
std::string countFaults(std::span<const Diagnostic> diagnostics) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::Error, Severity::Warning})
    if (const auto count = std::ranges::count(diagnostics, severity, &Diagnostic::severity))
      counts.push_back(counted(static_cast<size_t>(count), severityName(severity)));
  return join(counts, " and ");
}

/// Prints the findings of one severity. Of each code only the first few are explained, and only some more are named.
void printSeverity(DiagnosticPrinter& printer, std::span<const Diagnostic> diagnostics, Severity severity,
                   bool wantsAll) {
  constexpr size_t mostExplained = 10;
  constexpr size_t mostExplainedOfCode = 3;
  const size_t mostNamedOfCode = severity == Severity::Info ? 3 : 10;
  const bool areFew = std::ranges::count(diagnostics, severity, &Diagnostic::severity) <= std::ptrdiff_t{mostExplained};
  std::map<std::string_view, size_t> counts;
  std::vector<const Diagnostic*> named;
  size_t explained = 0;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity != severity) continue;
    const size_t count = ++counts[diagnostic.code];
    if (severity != Severity::Info &&
        (wantsAll || areFew || (count <= mostExplainedOfCode && ++explained <= mostExplained)))
      printer.print(diagnostic);
    else if (wantsAll || areFew || count <= mostNamedOfCode)
      named.push_back(&diagnostic);
  }
  for (const Diagnostic* diagnostic : named) printer.printHeadline(*diagnostic);
  for (const auto& [code, count] : counts) {
    if (wantsAll || areFew || count <= mostNamedOfCode) continue;
    printer.text().add(fmt::format("{}: ", severityName(severity)), inkOfSeverity(severity));
    printer.text().add(
        fmt::format("and {} of this code, which --all lists", counted(count - mostNamedOfCode, "more", "more")));
    printer.text().add(fmt::format(" [{}]", code), Ink::Dim).endLine();
  }
}

void printFindings(DiagnosticPrinter& printer, std::span<const Diagnostic> diagnostics, bool wantsAll) {
  if (wantsAll) printer.readAhead(diagnostics);
  for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info})
    printSeverity(printer, diagnostics, severity, wantsAll);
}

}  // namespace

std::string findingsText(const View& view, std::span<const Diagnostic> findings, Terminal terminal, bool wantsAll) {
  DiagnosticPrinter printer(view, terminal);
  printFindings(printer, findings, wantsAll);
  return printer.text().take();
}

std::string checkText(const View& view, Terminal terminal, const CheckListing& listing) {
  const std::vector<Diagnostic>& diagnostics = view.analysis.diagnostics;
  DiagnosticPrinter printer(view, terminal);
  printFindings(printer, diagnostics, listing.wantsAll);
  std::set<std::string_view> files;
  Severity worst = Severity::Info;
  bool isFolded = false;
  for (const Diagnostic& diagnostic : diagnostics) {
    worst = std::min(worst, diagnostic.severity);
    if (diagnostic.severity == Severity::Info) continue;
    if (!diagnostic.file.empty()) files.insert(diagnostic.file);
    isFolded = isFolded || diagnostic.count > 1;
  }
  TerminalText& text = printer.text();
  if (diagnostics.size() == 1 && diagnostics.front().code == "no-tests") return text.take();
  text.startParagraph();
  if (worst == Severity::Info)
    text.add(listing.since.empty() ? "No errors or warnings" : "No new errors or warnings", Ink::BoldGreen)
        .add(" in " + view.title);
  else
    text.add(countFaults(diagnostics), inkOfSeverity(worst))
        .add(files.empty() || isFolded ? "" : " in " + counted(files.size(), "file"));
  if (!listing.since.empty())
    text.add(fmt::format("{} since {}", worst == Severity::Info ? "" : ", new", listing.since));
  return text.add(isFolded ? "; --all lists every place." : ".").endLine().take();
}

std::string briefDiagnosticsText(const View& view, Terminal terminal) {
  // More would push the result off the screen.
  constexpr size_t mostInFull = 2;
  std::vector<Diagnostic> worstFirst;
  for (const Severity severity : {Severity::Error, Severity::Warning})
    for (const Diagnostic& diagnostic : view.analysis.diagnostics)
      if (diagnostic.severity == severity) worstFirst.push_back(diagnostic);

  DiagnosticPrinter printer(view, terminal);
  if (worstFirst.size() <= mostInFull) {
    for (const Diagnostic& diagnostic : worstFirst) printer.print(diagnostic);
  } else {
    for (const Diagnostic& diagnostic : std::span(worstFirst).first(mostInFull + 1))
      printer.printHeadline(diagnostic, fileNameOf(printer.placeOf(diagnostic.file, diagnostic.span)));
    printer.text().add(countFaults(worstFirst) + " in all; ").add("autoflowview check", Ink::Cyan);
    printer.text().add(" explains each.").endLine();
  }
  if (view.run)
    for (const Diagnostic& diagnostic : view.run->diagnostics) printer.print(diagnostic);
  return printer.text().take();
}

}  // namespace afv::render
