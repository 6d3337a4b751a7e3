// Suggests methods, groups, classes and files for the string at the cursor.
#include "features/editor/completion.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "features/editor/names_at_cursor.hpp"
#include "render/markup.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

using testng::NameKind;

size_t startOfLine(std::string_view text, size_t offset) { return text.substr(0, offset).find_last_of("\r\n") + 1; }

/// An annotation that is being typed may lack its closing quote, its brackets and its method. This supplies them.
std::optional<std::string> withAnnotationClosed(std::string_view text, size_t cursor) {
  const size_t start = text.substr(0, cursor).rfind('@');
  if (start == std::string_view::npos || contains(text.substr(start, cursor - start), ";")) return {};
  const std::string_view annotation = text.substr(start, cursor - start);
  const bool isInList = std::ranges::count(annotation, '{') > std::ranges::count(annotation, '}');
  return std::string(text.substr(0, cursor))
      .append(isInList ? "\"})" : "\")")
      .append(" public void $() {}")
      .append(text.substr(std::min(text.find_first_of("\r\n", cursor), text.size())));
}

/// Likewise for a tag, whose value may also be empty.
std::string withTagClosed(std::string_view text, size_t cursor, char quote) {
  const std::string_view rest = text.substr(cursor);
  const size_t next = std::min(rest.find_first_of("<>"), rest.size());
  std::string closed = std::string(text.substr(0, cursor)).append("_");
  if (!rest.substr(next).starts_with('>')) return closed.append(1, quote).append("/>").append(rest.substr(next));
  if (rest.find(quote) > next) closed += quote;
  return closed.append(rest);
}

/// Lays other text over a buffer while it lives.
class TrialText {
 public:
  TrialText(workspace::Workspace& workspace, std::string file, std::string original, std::string trial)
      : workspace_(workspace), file_(std::move(file)), original_(std::move(original)) {
    workspace_.setBuffer(file_, std::move(trial));
  }
  TrialText(const TrialText&) = delete;
  TrialText& operator=(const TrialText&) = delete;
  ~TrialText() { workspace_.setBuffer(file_, std::move(original_)); }

 private:
  workspace::Workspace& workspace_;
  std::string file_;
  std::string original_;
};

std::string asLiteralText(std::string_view name, bool isXml) {
  if (isXml) return render::escapeMarkup(name);
  return join(split(join(split(render::printableLine(name), '\\'), "\\\\"), '"'), "\\\"");
}

CompletionKind completionKindOf(NameKind kind) {
  if (kind == NameKind::Method || kind == NameKind::Provider) return CompletionKind::Method;
  if (kind == NameKind::Class || kind == NameKind::Listener) return CompletionKind::Class;
  if (kind == NameKind::Package) return CompletionKind::Package;
  return kind == NameKind::SuiteFile ? CompletionKind::File : CompletionKind::Group;
}

Completions completionsOf(NamesAtCursor& names, const Span& replaced) {
  const testng::Mention& mention = *names.atCursor();
  // The methods of other classes are offered once a dot is typed.
  Completions completions{completionKindOf(mention.kind), replaced, mention.kind == NameKind::Method};
  for (const testng::Suggestion& it : names.index().suggestionsFor(mention))
    completions.items.push_back({it.text, it.detail, asLiteralText(it.text, mention.suite != nullptr), it.isFar});
  return completions;
}

}  // namespace

std::optional<Completions> getCompletions(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses) {
  const std::string file = project.fileOf(cursor.path);
  const std::string text = project.workspace().read(file).text;
  const size_t offset = offsetOf(text, cursor.position);
  const std::string_view line = std::string_view(text).substr(0, offset).substr(startOfLine(text, offset));
  // Whether it opens a string is for the parser to say, which knows of escapes and comments.
  const size_t quote = line.find_last_of(workspace::isXmlFile(file) ? "\"'" : "\"");
  if (quote == std::string_view::npos) return {};

  if (NamesAtCursor names(project, cursor, subclasses); names.atCursor() && names.atCursor()->isInQuotes) {
    const Span span = names.atCursor()->name.span;
    const bool isClosed = text.find(line[quote], offset) < text.find_first_of("\r\n", offset);
    if (span.line == span.endLine && isClosed) return completionsOf(names, span);
  }

  // The string is still being typed, so look again at the text as it would be once finished.
  std::optional<std::string> closed =
      workspace::isXmlFile(file) ? withTagClosed(text, offset, line[quote]) : withAnnotationClosed(text, offset);
  if (!closed) return {};
  const TrialText trial(project.workspace(), file, text, std::move(*closed));
  NamesAtCursor names(project, cursor, subclasses);
  if (!names.atCursor() || !names.atCursor()->isInQuotes) return {};
  const Span span = names.atCursor()->name.span;
  return completionsOf(names, {span.line, span.column, cursor.position.line, cursor.position.column});
}

}  // namespace afv::features
