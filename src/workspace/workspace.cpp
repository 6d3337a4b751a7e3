// Keeps the listing, the modules and the parsed files of a file tree, and renews them when they change.

#include "workspace/workspace.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "lang/classfile/jar.hpp"
#include "support/containers.hpp"
#include "support/encoding.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "workspace/decoded_tree.hpp"
#include "workspace/disk_tree.hpp"
#include "workspace/edited_tree.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/java_files.hpp"
#include "workspace/walk.hpp"

namespace afv::workspace {
namespace {

HashMap<std::string_view, Module> onlyRoot() { return {{".", Module{.path = "."}}}; }

}  // namespace

struct Workspace::State {
  State(std::filesystem::path folder, std::shared_ptr<const FileTree> saved)
      : root(std::move(folder)),
        tree(std::make_shared<DecodedTree>(std::move(saved),
                                           [this](std::string_view file) { return encodingOf(file); })),
        javaFiles(tree) {
    tree.trustHostOf(toUtf8(root));
  }

  const Module& moduleOf(std::string_view file) const {
    for (std::string_view folder = folderOf(file);; folder = folderOf(folder))
      if (const auto found = modules.find(folder); found != modules.end()) return found->second;
  }

  std::string_view encodingOf(std::string_view javaFile) const {
    const auto found = sourceEncodings.empty() ? sourceEncodings.end() : sourceEncodings.find(moduleOf(javaFile).path);
    return found == sourceEncodings.end() ? std::string_view() : found->second;
  }

  /// The "extras" are the named paths and the new unsaved files that the walk from the root does not reach.
  std::vector<std::string> findExtras(std::span<const std::string> named) const {
    std::vector<std::string> extras;
    for (const std::string& path : named)
      if (!mayBeSuiteFile(path)) extras.push_back(path);
    for (const auto& [path, text] : tree.unsaved().texts)
      if (isJavaFile(path) && !isSaved(path)) extras.push_back(path);
    HashSet<std::string_view> unreached(extras.begin(), extras.end());
    for (const std::vector<std::string>* paths : {&walked.folders, &walked.javaFiles, &walked.otherSources})
      for (auto path = paths->begin(); path != paths->end() && !unreached.empty(); ++path) unreached.erase(*path);
    std::vector<std::string> sorted(unreached.begin(), unreached.end());
    std::ranges::sort(sorted);
    return sorted;
  }

  bool isSaved(std::string_view path) const { return tree.saved().kindOf(path).has_value(); }

  /// What to read for a path that the walk left out, so that its base classes are found: the outermost build or source
  /// tree around it that was left out too, or else its own folder. Empty if only a file was left out.
  std::string_view surroundingsOf(std::string_view path, const HashSet<std::string_view>& reached) const {
    std::string_view folder = isJavaFile(path) ? folderOf(path) : path;
    if (reached.contains(folder) || !isWithin(path, ".")) return {};
    std::string_view widest = folder;
    for (; folder != "." && !reached.contains(folder); folder = folderOf(folder))
      if (isSourcesName(fileNameOf(folder)) || !buildFileIn(tree.saved(), folder).empty()) widest = folder;
    return widest;
  }

  void addExtras() {
    const HashSet<std::string_view> reached(walked.folders.begin(), walked.folders.end());
    std::set<std::string_view> folders;
    for (const std::string& path : extras) {
      if (isJavaFile(path)) {
        extended.javaFiles.push_back(path);
      } else {
        folders.insert(path);
      }
      if (const std::string_view around = surroundingsOf(path, reached); !around.empty()) folders.insert(around);
      addBuildFilesAbove(path);
    }
    for (const std::string_view folder : folders)
      if (tree.saved().kindOf(folder) == EntryKind::Folder) walk(tree.saved(), folder, extended);
  }

  void addBuildFilesAbove(std::string_view path) {
    for (std::string_view folder = folderOf(path); folder != "." && !folder.empty(); folder = folderOf(folder))
      if (const std::string_view name = buildFileIn(tree.saved(), folder); !name.empty())
        extended.buildFiles.push_back(joinPath(folder, name));
  }

  const Listing& listing() const { return extras.empty() ? walked : extended; }

  void index() {
    if (!extras.empty()) {
      extended = walked;
      addExtras();
      sortWithoutRepeats(extended.javaFiles);
      sortWithoutRepeats(extended.xmlFiles);
      sortWithoutRepeats(extended.otherSources);
      sortWithoutRepeats(extended.serviceFiles);
    }
    javaFiles.setPaths(listing().javaFiles);
    modules = onlyRoot();
    for (const std::string& file : listing().buildFiles) {
      modules[folderOf(file)] = {.path = std::string(folderOf(file)), .tool = toolOfBuildFile(file), .buildFile = file};
    }
  }

  std::filesystem::path root;
  EditedTree tree;
  bool isWalked = false;
  Listing walked;
  std::vector<std::string> extras;
  Listing extended;  ///< `walked` with what the extras add, if there are any.
  JavaFiles javaFiles;
  classfile::JarCache jars;
  HashMap<std::string_view, Module> modules = onlyRoot();
  std::map<std::string, std::string, std::less<>> sourceEncodings;  ///< By module, where it is not UTF-8.
};

Workspace::Workspace(const std::filesystem::path& root) : Workspace(root, std::make_shared<DiskTree>(root)) {}

Workspace::Workspace(std::filesystem::path root, std::shared_ptr<const FileTree> saved)
    : state_(std::make_unique<State>(std::move(root), std::move(saved))) {}

Workspace::~Workspace() = default;

const std::filesystem::path& Workspace::root() const { return state_->root; }

const FileTree& Workspace::files() const { return state_->tree; }

FileText Workspace::read(std::string_view path) const { return state_->tree.read(path); }

TextSource Workspace::textSource() const {
  return [this](std::string_view path) { return read(path); };
}

void Workspace::setBuffer(std::string_view path, std::string text) {
  state_->tree.unsaved().texts.insert_or_assign(std::string(path), std::move(text));
  state_->javaFiles.forget(path);
}

void Workspace::dropBuffer(std::string_view path) {
  state_->tree.unsaved().texts.erase(std::string(path));
  state_->javaFiles.forget(path);
}

void Workspace::noteChange(std::string_view path) {
  const bool isSameList = state_->javaFiles.find(path) && state_->isSaved(path) && state_->extras.empty();
  if (!isSameList) state_->isWalked = false;
  state_->javaFiles.forget(path);
}

const Listing& Workspace::list(std::span<const std::string> named) {
  State& state = *state_;
  for (const std::string& path : named) state.tree.trustHostOf(path);
  const bool wasWalked = std::exchange(state.isWalked, true);
  if (!wasWalked) {
    state.walked = {};
    walk(state.tree.saved(), ".", state.walked);
  }
  std::vector<std::string> extras = state.findExtras(named);
  if (!wasWalked || extras != state.extras) {
    state.extras = std::move(extras);
    state.index();
  }
  return state.listing();
}

JavaFiles& Workspace::javaFiles() { return state_->javaFiles; }

classfile::JarCache& Workspace::jars() { return state_->jars; }

const Module& Workspace::moduleOf(std::string_view file) const { return state_->moduleOf(file); }

bool Workspace::applySourceEncodings(const std::function<std::string(const Module&)>& encodingOf) {
  State& state = *state_;
  std::map<const Module*, std::vector<resolve::FileId>> filesByModule;
  for (const resolve::FileId file : state.javaFiles.filesThatDependOnEncoding())
    filesByModule[&moduleOf(state.javaFiles.path(file))].push_back(file);
  bool hasChanged = false;
  for (const auto& [module, files] : filesByModule) {
    std::string encoding = encodingOf(*module);
    if (isUtf8Encoding(encoding)) encoding.clear();
    if (encoding == state.encodingOf(state.javaFiles.path(files.front()))) continue;
    state.sourceEncodings[module->path] = std::move(encoding);
    for (const resolve::FileId file : files) state.javaFiles.forget(file);
    hasChanged = true;
  }
  return hasChanged;
}

}  // namespace afv::workspace
