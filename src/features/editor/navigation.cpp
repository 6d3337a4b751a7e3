// Go to definition and find references, for the names that annotations and suite files hold as text.
#include "features/editor/navigation.hpp"

#include <span>

#include "features/editor/names_at_cursor.hpp"

namespace afv::features {
namespace {

std::vector<NamePlace> placesOf(const Project& project, std::span<const testng::Mention* const> mentions) {
  std::vector<NamePlace> places;
  places.reserve(mentions.size());
  for (const testng::Mention* mention : mentions)
    if (!mention->name.file.empty()) places.push_back({project.pathOf(mention->name.file), mention->name.span});
  return places;
}

}  // namespace

std::vector<NamePlace> getDefinitions(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses) {
  NamesAtCursor names(project, cursor, subclasses);
  // A constant leads to its own declaration, which is for Java's language server to show.
  if (!names.atCursor() || !names.atCursor()->isInQuotes) return {};
  return placesOf(project, names.declarations());
}

std::vector<NamePlace> getReferences(Project& project, const Cursor& cursor, bool includesDeclarations) {
  NamesAtCursor names(project, cursor);
  if (!names.atCursor()) return {};
  std::vector<const testng::Mention*> found = names.index().related(*names.atCursor());
  // On a Java name, Java's language server lists the declaration.
  if (!includesDeclarations || !names.atCursor()->isInQuotes)
    std::erase_if(found, [](const testng::Mention* mention) { return mention->declares; });
  return placesOf(project, found);
}

}  // namespace afv::features
