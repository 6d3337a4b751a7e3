#include "workspace/walk.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <memory>
#include <mutex>

#include "support/containers.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/ignore_rules.hpp"
#include "workspace/root.hpp"

namespace afv::workspace {
namespace {

struct Folder {
  std::string path;
  std::shared_ptr<const IgnoreRules> ignoreRules;
  bool isInSources = false;    ///< Its subfolders are packages, whatever they are called.
  bool isInResources = false;  ///< Java files here are templates or data, and are never compiled.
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
  FolderVisit(const std::string& root, Folder folder) : root_(root), folder_(std::move(folder)) {}

  void run() {
    std::vector<Entry> entries;
    const std::string problem = listFolder(onDisk(folder_.path), [&](std::string_view name, EntryKind kind) {
      entries.push_back({std::string(name), kind});
    });
    if (!problem.empty()) report(folder_.path, Severity::Warning, "cannot read this folder: " + problem);
    std::ranges::sort(entries, {}, &Entry::name);
    const auto has = [&](std::string_view name) {
      return std::ranges::binary_search(entries, name, std::less{}, &Entry::name);
    };
    if (has(".gitignore")) {
      const FileText rules = readFile(toNativePath(onDisk(pathOf(".gitignore"))));
      folder_.ignoreRules = std::make_shared<IgnoreRules>(rules.text, folder_.path, folder_.ignoreRules);
    }
    if (const auto* buildFile = std::find_if(buildFileNames.data(), buildFileNames.data() + buildFileNames.size(), has);
        buildFile != buildFileNames.data() + buildFileNames.size() && !folder_.isInResources) {
      found.buildFiles.push_back(pathOf(*buildFile));
    }
    isProject_ = !found.buildFiles.empty() || has("src");
    if (isProject_) folder_.isInSources = false;
    for (const Entry& entry : entries) add(entry);
    found.folders.push_back(std::move(folder_.path));
  }

  Listing found;
  std::vector<Folder> subfolders;

 private:
  std::string onDisk(std::string_view path) const { return std::string(root_).append(1, '/').append(path); }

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
    if (name.ends_with(".java")) return folder_.isInResources ? nullptr : &found.javaFiles;
    if (name.ends_with(".xml")) return name == "pom.xml" ? nullptr : &found.xmlFiles;
    if (name.ends_with(".kt") || name.ends_with(".groovy") || name.ends_with(".scala")) return &found.otherSources;
    return folder_.path.ends_with("META-INF/services") ? &found.serviceFiles : nullptr;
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
    if (!isPackage && (isProject_ || name == "test-output") && isOutputName(name) &&
        buildFileIn(toNativePath(onDisk(path))).empty())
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
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path target = fs::canonical(toNativePath(onDisk(path)), error);
    const bool isUnending = error == std::errc::too_many_symbolic_link_levels;
    if (!isUnending && (error || !fs::is_directory(target, error))) return;
    if (isUnending || isWithin(relativePath(fs::canonical(toNativePath(onDisk(folder_.path)), error), target), ".")) {
      report(path, Severity::Warning, "this link forms a loop, and was not followed");
    } else if (!isWithin(relativePath(target, fs::canonical(toNativePath(root_), error)), ".")) {
      report(path, folder_.isInSources ? Severity::Warning : Severity::Info,
             "this link leads out of the root, and was not followed; name it as a PATH to read it");
    }
  }

  const std::string& root_;
  Folder folder_;
  bool isProject_ = false;
};

/// The folders that wait for a visit. Each visit adds its subfolders.
class FolderQueue {
 public:
  FolderQueue(std::string root, Folder first) : root_(std::move(root)), waiting_{std::move(first)} {}

  /// Visits folders until none is left on any thread.
  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return !waiting_.empty() || busy_ == 0; });
      if (waiting_.empty()) return;
      FolderVisit& visit = visits.emplace_back(root_, std::move(waiting_.back()));
      waiting_.pop_back();
      ++busy_;
      lock.unlock();
      // The others must be woken even if this visit throws.
      std::packaged_task<void()> task([&visit] { visit.run(); });
      task();
      lock.lock();
      --busy_;
      changed_.notify_all();
      task.get_future().get();
      append(waiting_, std::move(visit.subfolders));
    }
  }

  std::deque<FolderVisit> visits;

 private:
  std::string root_;
  std::vector<Folder> waiting_;
  size_t busy_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace

bool isSourcesName(std::string_view name) {
  return name == "src" || name == "java" || name == "test" || name == "tests";
}

void walk(const std::filesystem::path& root, std::string_view folder, Listing& listing) {
  FolderQueue queue(toUtf8(root),
                    {.path = std::string(folder), .isInSources = folder != "." && isSourcesName(fileNameOf(folder))});
  // This thread only waits. So early on, the system often puts the first new thread on its core, and leaves it there.
  std::vector<std::future<void>> workers(workerCount());
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, [&] { queue.work(); });
  for (std::future<void>& worker : workers) worker.get();
  std::vector<Listing*> parts;
  parts.reserve(queue.visits.size());
  for (FolderVisit& visit : queue.visits) parts.push_back(&visit.found);
  std::ranges::sort(parts, {}, [](const Listing* part) { return std::string_view(part->folders.front()); });
  for (Listing* part : parts) {
    for (const auto list : {&Listing::javaFiles, &Listing::xmlFiles, &Listing::buildFiles, &Listing::serviceFiles,
                            &Listing::otherSources, &Listing::folders})
      append(listing.*list, std::move(part->*list));
    append(listing.problems, std::move(part->problems));
  }
}

}  // namespace afv::workspace
