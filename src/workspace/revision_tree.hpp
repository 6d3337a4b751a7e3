#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/hash_map.hpp"
#include "workspace/disk_tree.hpp"
#include "workspace/git.hpp"

namespace afv::workspace {

/// The files below a root as they are in a git revision, read without a checkout. What no revision holds is taken from
/// the disk, so that it is alike on both sides of a comparison: ignored files, submodules, links, and all outside the
/// root.
class RevisionTree final : public FileTree {
 public:
  /// Throws UserError if there is no git, no repository or no such revision. What `other` has read from git is not
  /// read again.
  RevisionTree(const std::filesystem::path& root, std::string_view revision, const RevisionTree* other = nullptr,
               Git::Runner runner = runForOutput);

  std::string list(std::string_view folder, const EntryVisitor& visit) const override;
  void readInto(FileText& file, std::string_view path, size_t size) const override;
  std::optional<EntryKind> kindOf(std::string_view path) const override;
  LinkTarget targetOf(std::string_view link) const override { return disk_.targetOf(link); }

  /// Takes out the files that a sparse checkout lacks, so that they do not seem to be removed.
  void dropFilesNotCheckedOut();

  /// Git's id for a file's contents; empty if git takes the file on the disk for the same, or has no such file.
  std::string_view idIfChanged(std::string_view path) const;

 private:
  struct File {
    std::string_view id;
    bool isChanged = false;  ///< If not, the disk has it too, and is much quicker.
  };

  /// The path must be one of `entries_` or `ignored_`.
  void addToFolders(std::string_view path, EntryKind kind);
  void addFromDisk(std::string_view path, EntryKind kind);
  void readChangedSources(const RevisionTree* other);
  std::optional<FileText> findText(std::string_view id) const;
  bool isOnDisk(std::string_view path) const;

  Git git_;
  DiskTree disk_;
  std::vector<Git::Entry> entries_;
  std::vector<std::string> ignored_;
  // The views lead into those two.
  HashMap<std::string_view, File> files_;
  HashMap<std::string_view, std::vector<std::pair<std::string_view, EntryKind>>> folders_;
  HashSet<std::string_view> fromDisk_;
  mutable std::mutex reading_;
  mutable HashMap<std::string_view, FileText> textsById_;
};

}  // namespace afv::workspace
