#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/sources.hpp"
#include "support/hash_map.hpp"
#include "workspace/file_tree.hpp"

namespace afv::workspace {

/// The workspace's Java files, with what is known of each so far: the Java parser, as the resolver sees it. The list
/// may be changed only while no other thread uses it.
class JavaFiles final : public resolve::Sources {
 public:
  explicit JavaFiles(const FileTree& tree) : tree_(tree) {}

  /// A file that holds one of these words is parsed as soon as it is read. Set them before anything is.
  void setMarkers(std::span<const std::string_view> markers) { markers_ = markers; }
  /// Replaces the list. What is known of the files that stay is kept.
  void setPaths(const std::vector<std::string>& paths);
  /// Takes what `other` knows of the files for which `isSame` holds, so that they are not read again.
  void takeOver(JavaFiles& other, const std::function<bool(std::string_view path)>& isSame);
  /// Forgets what was read of this file, or of all below this folder.
  void forget(std::string_view path);
  void forget(resolve::FileId file);
  /// Those that have been read, and held more than ASCII.
  std::vector<resolve::FileId> filesThatDependOnEncoding() const;
  std::optional<resolve::FileId> find(std::string_view path) const;

  size_t size() const override { return files_.size(); }
  std::string_view path(resolve::FileId file) const override { return files_[file].path; }
  std::span<const resolve::FileId> filesNamed(std::string_view stem) const override;
  std::span<const resolve::FileId> filesInFoldersNamed(std::string_view name) const override;
  const resolve::Outline& outline(resolve::FileId file) override;
  const resolve::FileSyntax& syntax(resolve::FileId file) override;
  std::vector<resolve::NameHash> possibleTypesOf(resolve::FileId file) const override;
  std::optional<resolve::BodySyntax> readBody(resolve::FileId file, const resolve::MethodSyntax& method) const override;
  const resolve::ExpressionReader& expressionReader() const override;

 private:
  enum class Stage : uint8_t { Unread, Outlined, Parsed };
  struct File {
    std::string path;
    std::mutex loading;
    std::atomic<Stage> stage = Stage::Unread;  ///< Says which of the two below may be read without the lock.
    bool dependsOnEncoding = false;
    resolve::Outline outline;
    std::unique_ptr<const resolve::FileSyntax> syntax;

    void takeFrom(File& other);
  };
  /// Filled when it is first needed, by which time other threads are reading files.
  struct Index {
    std::mutex filling;
    std::atomic<bool> isFilled = false;
    HashMap<std::string_view, std::vector<resolve::FileId>> files;
  };

  std::span<const resolve::FileId> lookUp(Index& index, std::string_view key,
                                          std::string_view (*keyOf)(std::string_view)) const;
  void load(File& file, Stage wanted);

  const FileTree& tree_;
  std::span<const std::string_view> markers_;
  std::vector<File> files_;
  mutable Index byStem_;
  mutable Index byFolderName_;
};

}  // namespace afv::workspace
