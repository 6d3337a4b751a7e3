#include "workspace/workspace.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "support/files.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/java_files.hpp"
#include "workspace/root.hpp"
#include "workspace/walk.hpp"

namespace afv::workspace {
namespace {

void removeDuplicates(std::vector<std::string>& paths) {
  std::ranges::sort(paths);
  paths.erase(std::ranges::unique(paths).begin(), paths.end());
}

/// The `//host` of a path to a network share.
std::string hostOf(std::string_view path) { return std::string(path.substr(0, path.find('/', 2))); }

HashMap<std::string_view, Module> onlyRoot() { return {{".", Module{.path = "."}}}; }

}  // namespace

struct Workspace::State {
  explicit State(std::filesystem::path folder)
      : root(std::move(folder)),
        rootText(toUtf8(root) + '/'),
        javaFiles([this](std::string& buffer, std::string_view path) { return readInto(buffer, path); }) {}

  std::string readInto(std::string& buffer, std::string_view path, size_t limit = largestSourceFile) const {
    const auto unsaved = buffers.find(path);
    if (unsaved == buffers.end()) {
      // Windows would connect to it, and sign in.
      if (path.starts_with("//") && !hosts.contains(hostOf(path))) {
        buffer.clear();
        return "it is on another computer";
      }
      return readFileInto(buffer, std::string(isAbsolute(path) ? "" : rootText).append(path), limit,
                          limit < largestSourceFile);
    }
    const bool isTooLarge = unsaved->second.size() > largestSourceFile;
    buffer.assign(unsaved->second, 0, isTooLarge ? 0 : limit);
    return isTooLarge ? tooLargeProblem(largestSourceFile) : "";
  }

  /// The named paths and the new unsaved files that the walk from the root does not reach.
  std::vector<std::string> findExtras(std::span<const std::string> named) const {
    std::vector<std::string> extras;
    for (const std::string& path : named)
      if (!isXmlFile(path)) extras.push_back(path);
    for (const auto& [path, text] : buffers)
      if (path.ends_with(".java") && !existsOnDisk(path)) extras.push_back(path);
    HashSet<std::string_view> unreached(extras.begin(), extras.end());
    for (const std::vector<std::string>* paths : {&walked.folders, &walked.javaFiles})
      for (auto path = paths->begin(); path != paths->end() && !unreached.empty(); ++path) unreached.erase(*path);
    std::vector<std::string> sorted(unreached.begin(), unreached.end());
    std::ranges::sort(sorted);
    return sorted;
  }

  bool existsOnDisk(std::string_view path) const {
    std::error_code error;
    return std::filesystem::exists(root / toNativePath(path), error);
  }

  /// What to read for a path that the walk left out, so that its base classes are found: the outermost build or source
  /// tree around it that was left out too, or else its own folder. Empty if only a file was left out.
  std::string_view surroundingsOf(std::string_view path, const HashSet<std::string_view>& reached) const {
    std::string_view folder = path.ends_with(".java") ? folderOf(path) : path;
    if (reached.contains(folder) || !isWithin(path, ".")) return {};
    std::string_view widest = folder;
    for (; folder != "." && !reached.contains(folder); folder = folderOf(folder))
      if (isSourcesName(fileNameOf(folder)) || !buildFileIn(root / toNativePath(folder)).empty()) widest = folder;
    return widest;
  }

  void addExtras() {
    const HashSet<std::string_view> reached(walked.folders.begin(), walked.folders.end());
    std::set<std::string_view> folders;
    for (const std::string& path : extras) {
      if (path.ends_with(".java")) {
        extended.javaFiles.push_back(path);
      } else {
        folders.insert(path);
      }
      if (const std::string_view around = surroundingsOf(path, reached); !around.empty()) folders.insert(around);
      addBuildFilesAbove(path);
    }
    for (const std::string_view folder : folders)
      if (std::error_code error; std::filesystem::is_directory(root / toNativePath(folder), error))
        walk(root, folder, extended);
  }

  void addBuildFilesAbove(std::string_view path) {
    for (std::string_view folder = folderOf(path); folder != "." && !folder.empty(); folder = folderOf(folder))
      if (const std::string_view name = buildFileIn(root / toNativePath(folder)); !name.empty())
        extended.buildFiles.push_back(joinPath(folder, name));
  }

  const Listing& listing() const { return extras.empty() ? walked : extended; }

  void index() {
    if (!extras.empty()) {
      extended = walked;
      addExtras();
      removeDuplicates(extended.javaFiles);
      removeDuplicates(extended.xmlFiles);
      removeDuplicates(extended.serviceFiles);
    }
    javaFiles.setPaths(listing().javaFiles);
    modules = onlyRoot();
    for (const std::string& file : listing().buildFiles) {
      modules[folderOf(file)] = {.path = std::string(folderOf(file)),
                                 .tool = file.ends_with(".xml") ? BuildTool::Maven : BuildTool::Gradle,
                                 .buildFile = file};
    }
  }

  std::filesystem::path root;
  std::string rootText;
  std::set<std::string> hosts = {hostOf(rootText)};  ///< Those that the user named, and no file's text did.
  std::map<std::string, std::string, std::less<>> buffers;
  bool isWalked = false;
  Listing walked;
  std::vector<std::string> extras;
  Listing extended;
  JavaFiles javaFiles;
  HashMap<std::string_view, Module> modules = onlyRoot();
};

Workspace::Workspace(std::filesystem::path root) : state_(std::make_unique<State>(std::move(root))) {}

Workspace::~Workspace() = default;

const std::filesystem::path& Workspace::root() const { return state_->root; }

FileText Workspace::read(std::string_view path) const { return readStart(path, largestSourceFile); }

FileText Workspace::readStart(std::string_view path, size_t size) const {
  FileText file;
  file.problem = path.empty() ? "it has no name" : state_->readInto(file.text, path, size);
  return file;
}

TextSource Workspace::textSource() const {
  return [this](std::string_view path) { return read(path); };
}

void Workspace::setBuffer(std::string_view path, std::string text) {
  state_->buffers.insert_or_assign(std::string(path), std::move(text));
  state_->javaFiles.forget(path);
}

void Workspace::dropBuffer(std::string_view path) {
  state_->buffers.erase(std::string(path));
  state_->javaFiles.forget(path);
}

void Workspace::noteChange(std::string_view path) {
  const bool isSameList = state_->javaFiles.find(path) && state_->existsOnDisk(path) && state_->extras.empty();
  if (!isSameList) state_->isWalked = false;
  state_->javaFiles.forget(path);
}

const Listing& Workspace::list(std::span<const std::string> named) {
  State& state = *state_;
  for (const std::string& path : named)
    if (path.starts_with("//")) state.hosts.insert(hostOf(path));
  const bool wasWalked = std::exchange(state.isWalked, true);
  if (!wasWalked) {
    state.walked = {};
    walk(state.root, ".", state.walked);
  }
  std::vector<std::string> extras = state.findExtras(named);
  if (!wasWalked || extras != state.extras) {
    state.extras = std::move(extras);
    state.index();
  }
  return state.listing();
}

JavaFiles& Workspace::javaFiles() { return state_->javaFiles; }

const Module& Workspace::moduleOf(std::string_view file) const {
  std::string_view folder = folderOf(file);
  while (!state_->modules.contains(folder)) folder = folderOf(folder);
  return state_->modules.at(folder);
}

}  // namespace afv::workspace
