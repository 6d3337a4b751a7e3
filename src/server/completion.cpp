#include <algorithm>
#include <optional>
#include <utility>

#include "render/markup.hpp"
#include "server/lsp_json.hpp"
#include "server/names.hpp"
#include "support/text.hpp"

namespace afv::server {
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

int itemKindOf(NameKind kind) {
  enum ItemKind : uint8_t { Method = 2, Class = 7, Module = 9, File = 17, EnumMember = 20 };
  if (kind == NameKind::Method || kind == NameKind::Provider) return Method;
  if (kind == NameKind::Class || kind == NameKind::Listener) return Class;
  if (kind == NameKind::Package) return Module;
  return kind == NameKind::SuiteFile ? File : EnumMember;
}

void writeSuggestions(JsonWriter& json, Names& names, const Span& replaced) {
  const testng::Mention& mention = *names.atCursor();
  json.object([&] {
    // The methods of other classes are offered once a dot is typed.
    json.field("isIncomplete", mention.kind == NameKind::Method);
    json.key("items").array(names.index().suggestionsFor(mention), [&](const testng::Suggestion& suggestion) {
      json.object([&] {
        json.field("label", suggestion.text);
        json.field("kind", itemKindOf(mention.kind));
        json.fieldUnlessEmpty("detail", suggestion.detail);
        json.field("sortText", (suggestion.isFar ? "1" : "0") + suggestion.text);
        writeTextEdit(json.key("textEdit"), replaced, asLiteralText(suggestion.text, mention.suite != nullptr));
      });
    });
  });
}

/// Returns false, having written nothing, if the cursor is in no name.
bool completeName(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs) {
  const std::string file = project.fileOf(cursor.path);
  const std::string text = project.workspace().read(file).text;
  const size_t offset = offsetOf(text, cursor.position);
  const std::string_view line = std::string_view(text).substr(0, offset).substr(startOfLine(text, offset));
  // Whether it opens a string is for the parser to say, which knows of escapes and comments.
  const size_t quote = line.find_last_of(workspace::isXmlFile(file) ? "\"'" : "\"");
  if (quote == std::string_view::npos) return false;

  if (Names names(project, cursor, heirs); names.atCursor() && names.atCursor()->isInQuotes) {
    const Span span = names.atCursor()->name.span;
    const bool isClosed = text.find(line[quote], offset) < text.find_first_of("\r\n", offset);
    if (span.line == span.endLine && isClosed) {
      writeSuggestions(json, names, span);
      return true;
    }
  }
  std::optional<std::string> closed =
      workspace::isXmlFile(file) ? withTagClosed(text, offset, line[quote]) : withAnnotationClosed(text, offset);
  if (!closed) return false;
  const TrialText trial(project.workspace(), file, text, std::move(*closed));
  Names names(project, cursor, heirs);
  if (!names.atCursor() || !names.atCursor()->isInQuotes) return false;
  const Span span = names.atCursor()->name.span;
  writeSuggestions(json, names, {span.line, span.column, cursor.position.line, cursor.position.column});
  return true;
}

}  // namespace

void writeCompletion(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs) {
  if (!completeName(json, project, cursor, heirs)) json.null();
}

}  // namespace afv::server
