#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "workspace/file_tree.hpp"

namespace afv::workspace {

/// Another tree's files, with Java and XML converted to UTF-8 from the encodings that are stated for them. What does
/// not fit its encoding is not valid UTF-8 afterwards either.
class DecodedTree final : public FileTree {
 public:
  /// Gives the encoding of a Java file; empty for UTF-8.
  using SourceEncodings = std::function<std::string_view(std::string_view path)>;

  DecodedTree(std::shared_ptr<const FileTree> bytes, SourceEncodings sourceEncodings)
      : bytes_(std::move(bytes)), sourceEncodings_(std::move(sourceEncodings)) {}

  std::string list(std::string_view folder, const EntryVisitor& visit) const override {
    return bytes_->list(folder, visit);
  }
  void readInto(FileText& file, std::string_view path, size_t size) const override;
  std::optional<EntryKind> kindOf(std::string_view path) const override { return bytes_->kindOf(path); }
  LinkTarget targetOf(std::string_view link) const override { return bytes_->targetOf(link); }

 private:
  std::shared_ptr<const FileTree> bytes_;
  SourceEncodings sourceEncodings_;
};

}  // namespace afv::workspace
