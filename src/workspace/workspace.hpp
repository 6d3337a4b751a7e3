#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/module.hpp"
#include "support/text_source.hpp"
#include "workspace/file_tree.hpp"
#include "workspace/root.hpp"

namespace afv::classfile {
class JarCache;
}

namespace afv::workspace {

class JavaFiles;
struct Listing;

/// The files below a root, with unsaved buffers laid over them. It parses each Java file at most once until it changes.
/// One thread at a time may use it, but any thread may use `files`, `read` and `textSource` while nothing is being
/// changed.
class Workspace {
 public:
  /// The files on the disk.
  explicit Workspace(const std::filesystem::path& root);
  /// The files of another tree, which stands in for the folder `root`.
  Workspace(std::filesystem::path root, std::shared_ptr<const FileTree> saved);
  ~Workspace();

  const std::filesystem::path& root() const;

  /// Reading from it gives the unsaved text of a file that has one. Java and XML files come as UTF-8.
  const FileTree& files() const;
  FileText read(std::string_view path) const;
  TextSource textSource() const;

  /// Uses `text` for the file, which need not be saved yet, until `dropBuffer`.
  void setBuffer(std::string_view path, std::string text);
  void dropBuffer(std::string_view path);
  /// A file or folder was created, changed or deleted in the saved tree.
  void noteChange(std::string_view path);

  /// Lists the files if they may have changed. `named` files and folders count even if ignored or outside the root.
  const Listing& list(std::span<const std::string> named = {});
  /// These two answer for the latest `list`.
  JavaFiles& javaFiles();
  /// The module of the nearest build file above a file, or else the root. Only `path`, `tool` and `buildFile` are set.
  const Module& moduleOf(std::string_view file) const;

  /// Java files are read as UTF-8 until this is called, so that reading need not wait for the build files. It asks for
  /// the source encoding of each module in which that made a difference. Returns whether some files must be read again.
  bool applySourceEncodings(const std::function<std::string(const Module&)>& encodingOf);
  /// The jars that analyses have opened. They lie outside the tree, so the cache itself notices when one changes.
  classfile::JarCache& jars();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace afv::workspace
