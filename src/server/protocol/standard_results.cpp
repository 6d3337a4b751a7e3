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

std::string textOf(const features::Hover& hover, bool isMarkdown) {
  constexpr size_t mostShown = 8;
  const auto asText = [&](std::string_view text) {
    return isMarkdown ? escapeMarkdown(text) : render::printableLine(trim(text));
  };
  std::vector<std::string> paragraphs;
  const auto addList = [&](std::string_view heading, const std::set<std::string>& names) {
    std::vector<std::string> shown;
    for (auto name = names.begin(); name != names.end() && shown.size() < mostShown; ++name)
      shown.push_back(asText(*name));
    const std::string rest = names.size() > mostShown ? fmt::format(" and {} more", names.size() - mostShown) : "";
    if (!names.empty()) paragraphs.push_back(fmt::format("{} {}{}", heading, join(shown, ", "), rest));
  };
  for (const features::HoverEntry& entry : hover.entries) {
    paragraphs.push_back(fmt::format("{0}{1}{0} · {2}", isMarkdown ? "**" : "", asText(entry.name), entry.what));
    if (!entry.description.empty()) paragraphs.push_back(asText(entry.description));
    addList("Holds", entry.holds);
    addList("Needs", entry.needs);
    addList("Needed by", entry.neededBy);
  }
  addList("Matches", hover.matches);
  return join(paragraphs, "\n\n");
}

/// The protocol's CompletionItemKind.
int itemKindOf(features::CompletionKind kind, const EditorTraits& editor) {
  enum ItemKind : uint8_t { Method = 2, Class = 7, Module = 9, Value = 12, File = 17, EnumMember = 20 };
  if (kind == features::CompletionKind::Method) return Method;
  if (kind == features::CompletionKind::Class) return Class;
  if (kind == features::CompletionKind::Package) return Module;
  if (kind == features::CompletionKind::File) return File;
  return editor.knowsEnumMembers ? EnumMember : Value;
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

void writeCodeAction(JsonWriter& json, const features::QuickFix& fix, const OpenVersions& versions) {
  json.field("title", fix.title);
  json.field("kind", "quickfix");
  json.field("isPreferred", fix.isPreferred);
  json.key("diagnostics").array(fix.diagnostics, [&](const Diagnostic& it) { writeDiagnostic(json, it); });
  writeWorkspaceEdit(json.key("edit"), fix.edits, versions);
}

}  // namespace

void writeResult(JsonWriter& json, const std::optional<features::Hover>& hover, const EditorTraits& editor) {
  if (!hover) {
    json.null();
    return;
  }
  json.object([&] {
    json.key("contents").object([&] {
      json.field("kind", editor.showsMarkdown ? "markdown" : "plaintext");
      json.field("value", textOf(*hover, editor.showsMarkdown));
    });
    writeRange(json, hover->span);
  });
}

void writeResult(JsonWriter& json, const std::optional<features::Completions>& completions,
                 const EditorTraits& editor) {
  if (!completions) {
    json.null();
    return;
  }
  json.object([&] {
    json.field("isIncomplete", completions->mayGrow);
    json.key("items").array(completions->items, [&](const features::Completion& item) {
      json.object([&] {
        json.field("label", item.name);
        json.field("kind", itemKindOf(completions->kind, editor));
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

void writeResult(JsonWriter& json, const std::vector<features::QuickFix>& fixes, const OpenVersions& versions) {
  json.array(fixes, [&](const features::QuickFix& fix) { json.object([&] { writeCodeAction(json, fix, versions); }); });
}

void writeResult(JsonWriter& json, const std::optional<features::GroupAtCursor>& group) {
  if (!group) {
    json.null();
    return;
  }
  json.object([&] {
    writeRange(json, group->span);
    json.field("placeholder", group->name);
  });
}

}  // namespace afv::server
