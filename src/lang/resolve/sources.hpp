#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "lang/java/outline.hpp"
#include "lang/java/syntax.hpp"

namespace afv::java {

using FileId = uint32_t;

/// The Java files that names can lead to. Each is read and parsed only when first asked for.
class Sources {
 public:
  virtual ~Sources() = default;

  virtual size_t size() const = 0;
  virtual std::string_view path(FileId file) const = 0;
  /// The files called `stem.java`.
  virtual std::span<const FileId> filesNamed(std::string_view stem) const = 0;
  /// The files in the folders that have this last name.
  virtual std::span<const FileId> filesInFoldersNamed(std::string_view name) const = 0;

  /// Any thread may call these two.
  virtual const Outline& outline(FileId file) = 0;
  virtual const FileSyntax& syntax(FileId file) = 0;
};

}  // namespace afv::java
