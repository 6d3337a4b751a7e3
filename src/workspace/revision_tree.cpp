// The file tree of a git revision. Git lists it, and gives the files that the disk no longer has in that state.
#include "workspace/revision_tree.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::workspace {

RevisionTree::RevisionTree(const std::filesystem::path& root, std::string_view revision, const RevisionTree* other,
                           Git::Runner runner)
    : git_(root, std::move(runner)), disk_(root) {
  const std::string commit = git_.commitOf(revision);
  // Each of these two walks the whole disk.
  const Background<std::vector<std::string>> changed([&] { return git_.changedSince(commit); });
  const Background<std::vector<std::string>> ignored([&] { return git_.ignoredPaths(); });
  entries_ = git_.entriesOf(commit);
  files_.reserve(entries_.size());
  folders_["."];
  for (const Git::Entry& entry : entries_) {
    if (entry.kind != EntryKind::File) {
      if (disk_.kindOf(entry.path)) addFromDisk(entry.path, entry.kind);
    } else if (files_.try_emplace(entry.path, File{entry.id}).second) {
      addToFolders(entry.path, EntryKind::File);
    }
  }
  for (const std::string& path : changed.get())
    if (const auto file = files_.find(path); file != files_.end()) file.value().isChanged = true;
  ignored_ = ignored.get();
  for (const std::string& path : ignored_)
    if (const std::optional<EntryKind> kind = disk_.kindOf(path);
        kind && !files_.contains(path) && !folders_.contains(path))
      addFromDisk(path, *kind);
  readChangedSources(other);
}

void RevisionTree::addToFolders(std::string_view path, EntryKind kind) {
  for (bool isNew = true; isNew && path != "."; path = folderOf(path), kind = EntryKind::Folder) {
    auto& entries = folders_[folderOf(path)];
    isNew = entries.empty() && !files_.contains(folderOf(path));
    entries.emplace_back(fileNameOf(path), kind);
  }
}

void RevisionTree::addFromDisk(std::string_view path, EntryKind kind) {
  // Git may name an ignored folder, and then its files too.
  if (isOnDisk(path)) return;
  addToFolders(path, kind);
  fromDisk_.insert(path);
}

/// One call of git for all of them. Any other file is asked for when it is needed, which few are.
void RevisionTree::readChangedSources(const RevisionTree* other) {
  std::vector<std::string> ids;
  std::vector<const Git::Entry*> asked;
  for (const Git::Entry& file : entries_) {
    if (idIfChanged(file.path).empty() || kindOfFile(folderOf(file.path), fileNameOf(file.path)) == FileKind::Other)
      continue;
    if (std::optional<FileText> known = other ? other->findText(file.id) : std::nullopt) {
      textsById_[file.id] = std::move(*known);
      continue;
    }
    ids.push_back(file.id);
    asked.push_back(&file);
  }
  std::vector<FileText> texts = git_.read(ids);
  for (size_t index = 0; index < ids.size(); ++index) {
    // Without it, all that the file held would seem to be new.
    if (!texts[index].ok() && texts[index].reason == FileText::Reason::Unreadable)
      throw UserError(fmt::format("cannot read {} in that revision: {}", asked[index]->path, texts[index].problem));
    textsById_[asked[index]->id] = std::move(texts[index]);
  }
}

std::optional<FileText> RevisionTree::findText(std::string_view id) const {
  const std::scoped_lock lock(reading_);
  const auto found = textsById_.find(id);
  return found == textsById_.end() ? std::nullopt : std::optional(found->second);
}

void RevisionTree::dropFilesNotCheckedOut() {
  const size_t count = files_.size();
  for (const std::string& path : git_.sparsePaths())
    if (!disk_.kindOf(path)) files_.erase(path);
  if (files_.size() == count) return;
  for (auto folder = folders_.begin(); folder != folders_.end(); ++folder)
    std::erase_if(folder.value(), [&](const auto& entry) {
      return entry.second == EntryKind::File && !kindOf(joinPath(folder->first, entry.first));
    });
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
  if (isNew) known.value() = git_.read(std::array{std::string(found->second.id)}).front();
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
