#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"
#include "support/text_source.hpp"

namespace afv::workspace {

/// The files of a project, wherever they are kept: on the disk, in memory or in a revision. Paths are relative to the
/// root. Any thread may call it.
class FileTree {
 public:
  using EntryVisitor = std::function<void(std::string_view name, EntryKind)>;
  enum class LinkTarget : uint8_t { Other, Loop, FolderOutsideRoot };

  virtual ~FileTree() = default;

  /// Visits the entries of a folder, in no order. Returns the problem, or nothing.
  virtual std::string list(std::string_view folder, const EntryVisitor& visit) const = 0;
  /// Replaces `file`, whose memory is reused. With a `size` below `largestSourceFile`, only that many bytes are read.
  /// Otherwise a larger file is refused.
  virtual void readInto(FileText& file, std::string_view path, size_t size) const = 0;
  /// What is at the path, once links are followed; nothing if there is nothing.
  virtual std::optional<EntryKind> kindOf(std::string_view path) const = 0;
  /// Where an entry leads that `list` gave as a link.
  virtual LinkTarget targetOf(std::string_view /*link*/) const { return LinkTarget::Other; }

  FileText read(std::string_view path, size_t size = largestSourceFile) const {
    FileText file;
    readInto(file, path, size);
    return file;
  }
};

}  // namespace afv::workspace
