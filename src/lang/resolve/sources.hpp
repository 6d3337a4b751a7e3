#pragma once

// One of the resolver's two inputs: source files, whose names are still as written. The other is class_path.hpp.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/body_syntax.hpp"
#include "lang/resolve/expression_reader.hpp"
#include "lang/resolve/syntax.hpp"

namespace afv::resolve {

using FileId = uint32_t;
using NameHash = size_t;

inline NameHash hashOfName(std::string_view simpleName) { return std::hash<std::string_view>{}(simpleName); }

/// What a quick search of a file's text tells: enough to know whether it must be parsed. Most files need not be.
struct Outline {
  std::string package;
  /// A file is "marked" if it spells the name of a test framework, or holds something that the search cannot judge.
  bool isMarked = false;
  /// For an unmarked file: the simple names that it may use as a supertype or an annotation.
  std::vector<NameHash> mentions;
};

/// The source files that names can lead to. Each is read and parsed only when first asked for. Any thread may call it,
/// and an answer must neither change nor move.
class Sources {
 public:
  virtual ~Sources() = default;

  virtual size_t size() const = 0;
  virtual std::string_view path(FileId file) const = 0;
  /// The files that have this name before their extension.
  virtual std::span<const FileId> filesNamed(std::string_view stem) const = 0;
  /// The files in the folders that have this last name.
  virtual std::span<const FileId> filesInFoldersNamed(std::string_view name) const = 0;

  virtual const Outline& outline(FileId file) = 0;
  virtual const FileSyntax& syntax(FileId file) = 0;
  /// The simple names of all the file's top-level types, and perhaps some others. It spares a parse.
  virtual std::vector<NameHash> possibleTypesOf(FileId file) const = 0;
  /// Reads the file again for the body of one of its methods. Nothing if that cannot be read.
  virtual std::optional<BodySyntax> readBody(FileId file, const MethodSyntax& method) const = 0;
  virtual const ExpressionReader& expressionReader() const = 0;
};

}  // namespace afv::resolve
