// Writes hovers, completions, places, code lenses and quick fixes as the language server protocol has them.
#include "server/protocol/standard_results.hpp"

#include <fmt/core.h>
#include <cctype>
#include <set>
#include <string>

#include "render/markup.hpp"
#include "server/protocol/lsp_json.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

/// Markdown that shows the text as it is.
std::string escapeMarkdown(std::string_view text) {
  std::string escaped;
  // Leading spaces would make a code block, which shows the backslashes.
  for (const char letter : render::printableLine(trim(text))) {
    if (std::ispunct(static_cast<unsigned char>(letter))) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string listOfFew(const std::set<std::string>& names) {
  constexpr size_t mostShown = 8;
  std::vector<std::string> shown;
  for (auto name = names.begin(); name != names.end() && shown.size() < mostShown; ++name)
    shown.push_back(escapeMarkdown(*name));
  return join(shown, ", ") + (names.size() > mostShown ? fmt::format(" and {} more", names.size() - mostShown) : "");
}

std::string markdownOf(const features::Hover& hover) {
  std::vector<std::string> paragraphs;
  const auto addList = [&](std::string_view heading, const std::set<std::string>& names) {
    if (!names.empty()) paragraphs.push_back(fmt::format("{} {}", heading, listOfFew(names)));
  };
  for (const features::HoverEntry& entry : hover.entries) {
    paragraphs.push_back(fmt::format("**{}** · {}", escapeMarkdown(entry.name), entry.what));
    if (!entry.description.empty()) paragraphs.push_back(escapeMarkdown(entry.description));
    addList("Holds", entry.holds);
    addList("Needs", entry.needs);
    addList("Needed by", entry.neededBy);
  }
  addList("Matches", hover.matches);
  return join(paragraphs, "\n\n");
}

/// The protocol's CompletionItemKind.
int itemKindOf(features::CompletionKind kind) {
  enum ItemKind : uint8_t { Method = 2, Class = 7, Module = 9, File = 17, EnumMember = 20 };
  if (kind == features::CompletionKind::Method) return Method;
  if (kind == features::CompletionKind::Class) return Class;
  if (kind == features::CompletionKind::Package) return Module;
  return kind == features::CompletionKind::File ? File : EnumMember;
}

void writeLensCommand(JsonWriter& json, const features::CodeLens& lens, std::string_view uri) {
  const bool shows = lens.action == features::LensAction::ShowFlow;
  json.field("title", shows ? "Show flow" : "Run with prerequisites");
  json.field("command", shows ? "autoflowview.showFlow" : "autoflowview.runWithPrerequisites");
  json.key("arguments").array([&] {
    json.object([&] {
      json.field("uri", uri);
      json.fieldUnlessEmpty("module", lens.module);
      json.fieldUnlessEmpty("className", lens.className);
      json.fieldUnlessEmpty("method", lens.method);
    });
  });
}

void writeCodeAction(JsonWriter& json, const features::QuickFix& fix, std::string_view uri) {
  json.field("title", fix.title);
  json.field("kind", "quickfix");
  json.field("isPreferred", true);
  json.key("diagnostics").array([&] { writeDiagnostic(json, fix.diagnostic); });
  json.key("edit").object([&] {
    json.key("changes").object(
        [&] { json.key(uri).array([&] { writeTextEdit(json, fix.diagnostic.span, fix.diagnostic.replacement); }); });
  });
}

}  // namespace

void writeResult(JsonWriter& json, const std::optional<features::Hover>& hover) {
  if (!hover) {
    json.null();
    return;
  }
  json.object([&] {
    json.key("contents").object([&] {
      json.field("kind", "markdown");
      json.field("value", markdownOf(*hover));
    });
    writeRange(json, hover->span);
  });
}

void writeResult(JsonWriter& json, const std::optional<features::Completions>& completions) {
  if (!completions) {
    json.null();
    return;
  }
  json.object([&] {
    json.field("isIncomplete", completions->mayGrow);
    json.key("items").array(completions->items, [&](const features::Completion& item) {
      json.object([&] {
        json.field("label", item.name);
        json.field("kind", itemKindOf(completions->kind));
        json.fieldUnlessEmpty("detail", item.detail);
        json.field("sortText", (item.isUnlikely ? "1" : "0") + item.name);
        writeTextEdit(json.key("textEdit"), completions->replaced, item.sourceText);
      });
    });
  });
}

void writeResult(JsonWriter& json, const std::vector<features::NamePlace>& places) {
  json.array(places, [&](const features::NamePlace& place) { writeLocation(json, place.path, place.span); });
}

void writeResult(JsonWriter& json, const std::vector<features::CodeLens>& lenses, std::string_view uri) {
  json.array(lenses, [&](const features::CodeLens& lens) {
    json.object([&] {
      writeRange(json, lens.span);
      json.key("command").object([&] { writeLensCommand(json, lens, uri); });
    });
  });
}

void writeResult(JsonWriter& json, const std::vector<features::QuickFix>& fixes, std::string_view uri) {
  json.array(fixes, [&](const features::QuickFix& fix) { json.object([&] { writeCodeAction(json, fix, uri); }); });
}

}  // namespace afv::server
