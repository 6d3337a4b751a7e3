#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "workspace/file_tree.hpp"
#include "workspace/memory_tree.hpp"

namespace afv::workspace {

/// The files as the user sees them: the saved ones, with the texts of unsaved buffers in their place. Only reading
/// knows of the buffers, so that a listing stays true while the user types.
class EditedTree final : public FileTree {
 public:
  explicit EditedTree(std::shared_ptr<const FileTree> saved) : saved_(std::move(saved)) {}

  const FileTree& saved() const { return *saved_; }
  MemoryTree& unsaved() { return unsaved_; }
  const MemoryTree& unsaved() const { return unsaved_; }
  /// If the path is on a network share, lets files be read from that computer.
  void trustHostOf(std::string_view path);

  std::string list(std::string_view folder, const EntryVisitor& visit) const override {
    return saved_->list(folder, visit);
  }
  void readInto(FileText& file, std::string_view path, size_t size) const override;
  std::optional<EntryKind> kindOf(std::string_view path) const override { return saved_->kindOf(path); }
  LinkTarget targetOf(std::string_view link) const override { return saved_->targetOf(link); }

 private:
  std::shared_ptr<const FileTree> saved_;
  MemoryTree unsaved_;
  std::set<std::string> trustedHosts_;
};

}  // namespace afv::workspace
