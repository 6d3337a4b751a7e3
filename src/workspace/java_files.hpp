#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "lang/resolve/sources.hpp"
#include "support/hash_map.hpp"

namespace afv::workspace {

/// The workspace's Java files, with what is known of each so far.
class JavaFiles final : public java::Sources {
 public:
  /// Fills the buffer with a file's text. Returns the problem, or nothing.
  using Reader = std::function<std::string(std::string& buffer, std::string_view path)>;

  explicit JavaFiles(Reader read) : read_(std::move(read)) {}

  /// A file that holds one of these words is parsed as soon as it is read. Set them before anything is.
  void setMarkers(std::span<const std::string_view> markers) { markers_ = markers; }
  /// Replaces the list. What is known of the files that stay is kept.
  void setPaths(const std::vector<std::string>& paths);
  /// Forgets what was read of this file, or of all below this folder.
  void forget(std::string_view path);
  std::optional<java::FileId> find(std::string_view path) const;

  size_t size() const override { return files_.size(); }
  std::string_view path(java::FileId file) const override { return files_[file].path; }
  std::span<const java::FileId> filesNamed(std::string_view stem) const override;
  std::span<const java::FileId> filesInFoldersNamed(std::string_view name) const override;
  const java::Outline& outline(java::FileId file) override;
  const java::FileSyntax& syntax(java::FileId file) override;

 private:
  enum class Stage : uint8_t { Unread, Outlined, Parsed };
  struct File {
    std::string path;
    std::mutex loading;
    std::atomic<Stage> stage = Stage::Unread;  ///< Says which of the two below may be read without the lock.
    java::Outline outline;
    std::unique_ptr<const java::FileSyntax> syntax;
  };
  using Index = HashMap<std::string_view, std::vector<java::FileId>>;

  std::span<const java::FileId> lookUp(Index& index, std::string_view key,
                                       std::string_view (*keyOf)(std::string_view)) const;
  void load(File& file, Stage wanted);

  Reader read_;
  std::span<const std::string_view> markers_;
  std::vector<File> files_;
  /// These are filled when first needed, by which time other threads are reading.
  mutable Index byStem_;
  mutable Index byFolderName_;
};

}  // namespace afv::workspace
