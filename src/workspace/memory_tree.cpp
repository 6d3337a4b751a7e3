// A file tree in a sorted map, where the files below one folder are adjacent.

#include "workspace/memory_tree.hpp"

namespace afv::workspace {
namespace {

constexpr std::string_view noSuchEntry = "no such file or directory";

std::string prefixOfFolder(std::string_view folder) { return folder == "." ? "" : std::string(folder) + '/'; }

}  // namespace

std::string MemoryTree::list(std::string_view folder, const EntryVisitor& visit) const {
  if (kindOf(folder) != EntryKind::Folder) return std::string(noSuchEntry);
  const std::string prefix = prefixOfFolder(folder);
  std::string_view lastName;
  for (auto file = texts.lower_bound(prefix); file != texts.end() && file->first.starts_with(prefix); ++file) {
    const std::string_view below = std::string_view(file->first).substr(prefix.size());
    const std::string_view name = below.substr(0, below.find('/'));
    if (name != lastName) visit(name, name == below ? EntryKind::File : EntryKind::Folder);
    lastName = name;
  }
  return {};
}

void MemoryTree::readInto(FileText& file, std::string_view path, size_t size) const {
  const auto found = texts.find(path);
  if (found == texts.end()) {
    file.refuse(std::string(noSuchEntry));
  } else if (size >= largestSourceFile && found->second.size() > largestSourceFile) {
    file.refuse(tooLargeProblem(largestSourceFile), FileText::Reason::TooLarge);
  } else {
    file.text.assign(found->second, 0, size);
    file.problem.clear();
  }
}

std::optional<EntryKind> MemoryTree::kindOf(std::string_view path) const {
  if (texts.contains(path)) return EntryKind::File;
  const std::string prefix = prefixOfFolder(path);
  const auto next = texts.lower_bound(prefix);
  if (path == "." || (next != texts.end() && next->first.starts_with(prefix))) return EntryKind::Folder;
  return {};
}

}  // namespace afv::workspace
