// Finds the files that matter in a file tree, and decides which folders are not worth entering.

#include "workspace/walk.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <utility>

#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/ignore_rules.hpp"

namespace afv::workspace {
namespace {

struct Folder {
  std::string path;
  std::shared_ptr<const IgnoreRules> ignoreRules;
  bool isInSources = false;    ///< Its subfolders are packages, whatever they are called.
  bool isInResources = false;  ///< Source files here are templates or data, and are never compiled.
};

struct Entry {
  std::string name;
  EntryKind kind;
};

bool isOutputName(std::string_view name) {
  return name == "target" || name == "build" || name == "out" || name == "bin" || name == "test-output";
}

/// Lists one folder.
class FolderVisit {
 public:
  FolderVisit(const FileTree& tree, Folder folder) : tree_(tree), folder_(std::move(folder)) {}

  void run() {
    std::vector<Entry> entries;
    const std::string problem = tree_.list(
        folder_.path, [&](std::string_view name, EntryKind kind) { entries.push_back({std::string(name), kind}); });
    if (!problem.empty()) report(folder_.path, Severity::Warning, "cannot read this folder: " + problem);
    std::ranges::sort(entries, {}, &Entry::name);
    const auto has = [&](std::string_view name) {
      return std::ranges::binary_search(entries, name, std::less{}, &Entry::name);
    };
    if (has(ignoreFileName)) {
      const FileText rules = tree_.read(pathOf(ignoreFileName));
      folder_.ignoreRules = std::make_shared<IgnoreRules>(rules.text, folder_.path, folder_.ignoreRules);
    }
    for (const std::string_view name : buildFileNames)
      if (found.buildFiles.empty() && !folder_.isInResources && has(name)) found.buildFiles.push_back(pathOf(name));
    isProject_ = !found.buildFiles.empty() || has("src");
    if (isProject_) folder_.isInSources = false;
    for (const Entry& entry : entries) add(entry);
    found.folders.push_back(std::move(folder_.path));
  }

  Listing found;
  std::vector<Folder> subfolders;

 private:
  std::string pathOf(std::string_view name) const {
    if (folder_.path == ".") return std::string(name);
    std::string path;
    path.reserve(folder_.path.size() + 1 + name.size());
    path.append(folder_.path).append(1, '/').append(name);
    return path;
  }

  bool isIgnored(std::string_view path, bool isFolder) const {
    return folder_.ignoreRules && folder_.ignoreRules->ignores(path, isFolder);
  }

  void report(std::string_view path, Severity severity, std::string message) {
    found.problems.push_back(
        {.code = "unreadable-file", .severity = severity, .message = std::move(message), .file = validUtf8(path)});
  }

  std::vector<std::string>* listFor(std::string_view name) {
    switch (kindOfFile(folder_.path, name)) {
      case FileKind::Java:
        return folder_.isInResources ? nullptr : &found.javaFiles;
      case FileKind::Xml:
        return &found.xmlFiles;
      case FileKind::Service:
        return &found.serviceFiles;
      case FileKind::OtherSource:
        return folder_.isInResources ? nullptr : &found.otherSources;
      default:
        return nullptr;
    }
  }

  void add(const Entry& entry) {
    if (entry.name.starts_with('.')) return;
    std::vector<std::string>* list = listFor(entry.name);
    if (!list && entry.kind != EntryKind::Folder && entry.kind != EntryKind::Link) return;
    std::string path = pathOf(entry.name);
    if (!isValidUtf8(entry.name)) {
      report(path, Severity::Warning, "left out, because its name is not UTF-8");
    } else if (entry.kind == EntryKind::Folder) {
      addFolder(std::move(path), entry.name);
    } else if (!isIgnored(path, false)) {
      if (list) {
        list->push_back(std::move(path));
      } else {
        checkLink(path);
      }
    }
  }

  void addFolder(std::string path, std::string_view name) {
    const bool isPackage = folder_.isInSources && isOutputName(name) && name != "test-output";
    if (name == "node_modules" || (!isPackage && isIgnored(path, true))) return;
    if (!isPackage && (isProject_ || name == "test-output") && isOutputName(name) && buildFileIn(tree_, path).empty())
      return;
    const bool isResources = name == "resources" && fileNameOf(folderOf(folder_.path)) == "src" &&
                             (folder_.path.ends_with("/main") || folder_.path.ends_with("/test"));
    subfolders.push_back({.path = std::move(path),
                          .ignoreRules = folder_.ignoreRules,
                          .isInSources = folder_.isInSources || isSourcesName(name),
                          .isInResources = folder_.isInResources || isResources});
  }

  /// What a link to a folder within the root leads to is listed under its real name, so only the others lose anything.
  void checkLink(const std::string& path) {
    const FileTree::LinkTarget target = tree_.targetOf(path);
    if (target == FileTree::LinkTarget::Loop) {
      report(path, Severity::Warning, "this link forms a loop, and was not followed");
    } else if (target == FileTree::LinkTarget::FolderOutsideRoot) {
      report(path, folder_.isInSources ? Severity::Warning : Severity::Info,
             "this link leads out of the root, and was not followed; name it as a PATH to read it");
    }
  }

  const FileTree& tree_;
  Folder folder_;
  bool isProject_ = false;
};

}  // namespace

bool isSourcesName(std::string_view name) {
  return name == "src" || name == "java" || name == "test" || name == "tests";
}

void walk(const FileTree& tree, std::string_view folder, Listing& listing) {
  std::deque<FolderVisit> visits;
  visits.emplace_back(
      tree, Folder{.path = std::string(folder), .isInSources = folder != "." && isSourcesName(fileNameOf(folder))});
  // Each round visits the folders of one depth.
  for (size_t done = 0; done < visits.size();) {
    const size_t end = visits.size();
    parallelForSmall(end - done, [&](size_t index) { visits[done + index].run(); });
    for (; done < end; ++done)
      for (Folder& subfolder : std::exchange(visits[done].subfolders, {}))
        visits.emplace_back(tree, std::move(subfolder));
  }
  std::vector<Listing*> parts;
  parts.reserve(visits.size());
  for (FolderVisit& visit : visits) parts.push_back(&visit.found);
  std::ranges::sort(parts, {}, [](const Listing* part) { return std::string_view(part->folders.front()); });
  for (Listing* part : parts) {
    for (const auto list : {&Listing::javaFiles, &Listing::xmlFiles, &Listing::buildFiles, &Listing::serviceFiles,
                            &Listing::otherSources, &Listing::folders})
      append(listing.*list, std::move(part->*list));
    append(listing.problems, std::move(part->problems));
  }
}

}  // namespace afv::workspace
