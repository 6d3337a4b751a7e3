// The file tree of a git revision. Git lists it, and gives the files that the disk no longer has in that state.
#include "workspace/revision_tree.hpp"

#include <fmt/core.h>

#include <utility>

#include "support/error.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::workspace {

RevisionTree::RevisionTree(const std::filesystem::path& root, std::string_view revision, const RevisionTree* other,
                           Git::Runner runner)
    : git_(root, std::move(runner)), disk_(root) {
  const std::string commit = git_.commitOf(revision);
  folders_["."];
  for (Git::Entry& entry : git_.entriesOf(commit)) {
    if (entry.kind == EntryKind::File) {
      addToFolders(entry.path, EntryKind::File);
      files_[std::move(entry.path)].id = std::move(entry.id);
    } else if (disk_.kindOf(entry.path)) {
      addFromDisk(entry.path, entry.kind);
    }
  }
  for (const std::string& path : git_.changedSince(commit))
    if (files_.contains(path)) files_[path].isChanged = true;
  for (const std::string& path : git_.ignoredPaths())
    if (const std::optional<EntryKind> kind = disk_.kindOf(path);
        kind && !files_.contains(path) && !folders_.contains(path))
      addFromDisk(path, *kind);
  readChangedSources(other);
}

void RevisionTree::addToFolders(std::string_view path, EntryKind kind) {
  for (; path != "."; path = folderOf(path), kind = EntryKind::Folder)
    if (!folders_[std::string(folderOf(path))].emplace(fileNameOf(path), kind).second) return;
}

void RevisionTree::addFromDisk(const std::string& path, EntryKind kind) {
  addToFolders(path, kind);
  fromDisk_.insert(path);
}

/// One call of git for all of them. Any other file is asked for when it is needed, which few are.
void RevisionTree::readChangedSources(const RevisionTree* other) {
  std::vector<std::string> ids;
  std::vector<std::string_view> paths;
  for (const auto& [path, file] : files_) {
    if (!file.isChanged || kindOfFile(folderOf(path), fileNameOf(path)) == FileKind::Other) continue;
    if (std::optional<FileText> known = other ? other->findText(file.id) : std::nullopt) {
      textsById_[file.id] = std::move(*known);
      continue;
    }
    ids.push_back(file.id);
    paths.emplace_back(path);
  }
  std::vector<FileText> texts = git_.read(ids);
  for (size_t index = 0; index < ids.size(); ++index) {
    // Without it, all that the file held would seem to be new.
    if (!texts[index].ok() && texts[index].reason == FileText::Reason::Unreadable)
      throw UserError(fmt::format("cannot read {} in that revision: {}", paths[index], texts[index].problem));
    textsById_[ids[index]] = std::move(texts[index]);
  }
}

std::optional<FileText> RevisionTree::findText(const std::string& id) const {
  const std::scoped_lock lock(reading_);
  const auto found = textsById_.find(id);
  return found == textsById_.end() ? std::nullopt : std::optional(found->second);
}

void RevisionTree::dropFilesNotCheckedOut() {
  for (const std::string& path : git_.sparsePaths())
    if (!disk_.kindOf(path) && files_.erase(path) > 0)
      folders_[std::string(folderOf(path))].erase(std::string(fileNameOf(path)));
}

bool RevisionTree::isOnDisk(std::string_view path) const {
  if (isAbsolute(path) || !isWithin(path, ".")) return true;
  for (; path != "." && !path.empty(); path = folderOf(path))
    if (fromDisk_.contains(path)) return true;
  return false;
}

std::string RevisionTree::list(std::string_view folder, const EntryVisitor& visit) const {
  if (isOnDisk(folder)) return disk_.list(folder, visit);
  const auto found = folders_.find(folder);
  if (found == folders_.end()) return "no such file or directory";
  for (const auto& [name, kind] : found->second) visit(name, kind);
  return {};
}

void RevisionTree::readInto(FileText& file, std::string_view path, size_t size) const {
  const auto found = files_.find(path);
  if (found == files_.end() && !isOnDisk(path)) {
    file.refuse("no such file or directory");
    return;
  }
  if (found == files_.end() || !found->second.isChanged) {
    disk_.readInto(file, path, size);
    // A sparse checkout lacks files that git does not count as changed.
    if (file.ok() || found == files_.end()) return;
  }
  const std::scoped_lock lock(reading_);
  const auto [known, isNew] = textsById_.try_emplace(found->second.id);
  if (isNew) known->second = git_.read({&found->second.id, 1}).front();
  const FileText& whole = known->second;
  file = {whole.text.substr(0, size), whole.problem, whole.reason};
}

std::optional<EntryKind> RevisionTree::kindOf(std::string_view path) const {
  if (files_.contains(path)) return EntryKind::File;
  if (folders_.contains(path)) return EntryKind::Folder;
  return isOnDisk(path) ? disk_.kindOf(path) : std::nullopt;
}

std::string_view RevisionTree::idIfChanged(std::string_view path) const {
  const auto found = files_.find(path);
  return found != files_.end() && found->second.isChanged ? found->second.id : std::string_view();
}

}  // namespace afv::workspace
