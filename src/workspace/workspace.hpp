#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/module.hpp"
#include "support/text_source.hpp"

namespace afv::workspace {

class JavaFiles;
struct Listing;

/// Where base classes, constants and reports are looked for, given the absolute paths that the user named: the
/// enclosing repository, else the outermost enclosing build, else the folder (for a file, its source root).
std::filesystem::path findRoot(const std::vector<std::filesystem::path>& paths);

/// The files below a root, with unsaved buffers laid over them. It parses each Java file at most once until it changes.
/// One thread at a time may use it, but any thread may use `read` and `textSource` while nothing is being changed.
class Workspace {
 public:
  explicit Workspace(std::filesystem::path root);
  ~Workspace();

  const std::filesystem::path& root() const;

  FileText read(std::string_view path) const;
  TextSource textSource() const;
  /// Like `read`, but only the first `size` bytes.
  FileText readStart(std::string_view path, size_t size) const;

  /// Uses `text` for the file, which need not exist on disk, until `dropBuffer`.
  void setBuffer(std::string_view path, std::string text);
  void dropBuffer(std::string_view path);
  /// A file or folder was created, changed or deleted on disk.
  void noteChange(std::string_view path);

  /// Lists the files if they may have changed. `named` files and folders count even if ignored or outside the root.
  const Listing& list(std::span<const std::string> named = {});
  /// These two answer for the latest `list`.
  JavaFiles& javaFiles();
  /// The module of the nearest build file above a file, or else the root. Only `path`, `tool` and `buildFile` are set.
  const Module& moduleOf(std::string_view file) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace afv::workspace
