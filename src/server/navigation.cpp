#include <algorithm>
#include <span>

#include "server/lsp_json.hpp"
#include "server/names.hpp"

namespace afv::server {
namespace {

void writePlaces(JsonWriter& json, const Project& project, std::span<const testng::Mention* const> mentions) {
  json.array(mentions, [&](const testng::Mention* mention) {
    writeLocation(json, project.pathOf(mention->name.file), mention->name.span);
  });
}

}  // namespace

void writeDefinition(JsonWriter& json, Project& project, const Cursor& cursor, const Heirs* heirs) {
  Names names(project, cursor, heirs);
  // A constant leads to its own declaration, which is for Java's language server to show.
  const bool isOurs = names.atCursor() && names.atCursor()->isInQuotes;
  writePlaces(json, project, isOurs ? names.declarations() : std::vector<const testng::Mention*>());
}

void writeReferences(JsonWriter& json, Project& project, const Cursor& cursor, bool includesDeclarations) {
  Names names(project, cursor, nullptr);
  std::vector<const testng::Mention*> found;
  if (names.atCursor()) found = names.index().related(*names.atCursor());
  // On a Java name, Java's language server lists the declaration.
  if (!found.empty() && (!includesDeclarations || !names.atCursor()->isInQuotes))
    std::erase_if(found, [](const testng::Mention* mention) { return mention->declares; });
  writePlaces(json, project, found);
}

}  // namespace afv::server
