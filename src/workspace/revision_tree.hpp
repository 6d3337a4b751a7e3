#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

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
    std::string id;
    bool isChanged = false;  ///< If not, the disk has it too, and is much quicker.
  };

  void addToFolders(std::string_view path, EntryKind kind);
  void addFromDisk(const std::string& path, EntryKind kind);
  void readChangedSources(const RevisionTree* other);
  std::optional<FileText> findText(const std::string& id) const;
  bool isOnDisk(std::string_view path) const;

  Git git_;
  DiskTree disk_;
  std::map<std::string, File, std::less<>> files_;
  std::map<std::string, std::map<std::string, EntryKind, std::less<>>, std::less<>> folders_;
  std::set<std::string, std::less<>> fromDisk_;
  mutable std::mutex reading_;
  mutable std::map<std::string, FileText> textsById_;
};

}  // namespace afv::workspace
