// Passes the editor's changes to the threads, starts the checks, and runs each request where it sees all earlier
// changes.
#include "server/session/service.hpp"

#include <algorithm>
#include <future>
#include <optional>
#include <utility>

#include "features/editor/panel/tab_title.hpp"
#include "features/rename/method_fixes.hpp"
#include "server/protocol/custom_results.hpp"
#include "server/protocol/standard_results.hpp"
#include "server/protocol/uri.hpp"
#include "server/session/overlay.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::server {
namespace {

constexpr std::chrono::milliseconds atOnce{0};
/// Keystrokes and the files of a checkout come in bursts, and only the last of them needs a whole check.
constexpr std::chrono::milliseconds afterPause{200};

SerialQueue::FailureHandler logTo(Client& client) {
  return [&client](std::string_view message) { client.logError(message); };
}

}  // namespace

Service::Service(Client& client, const ServerSettings& settings, const EditorTraits& editor)
    : client_(client),
      pathsIgnoreCase_(settings.pathsIgnoreCase),
      editor_(editor),
      watchers_(client, settings, editor),
      editing_(settings),
      published_(client, editor.showsNotes),
      whole_(settings),
      followedRuns_(client),
      editingQueue_(logTo(client)),
      scans_(logTo(client)),
      projectQueue_(logTo(client)) {}

std::string Service::spell(const std::string& path) const { return pathsIgnoreCase_ ? spellAsOnDisk(path) : path; }

std::string Service::openPathOf(const std::string& path) const {
  const auto open = texts_.find(path);
  return open == texts_.end() ? "" : open->second.path;
}

OpenVersions Service::openVersions() const {
  OpenVersions versions{.areChecked = editor_.checksVersionsOfEdits};
  for (const auto& [spelling, open] : texts_) versions.byPath[open.path] = open.document;
  return versions;
}

void Service::change(const std::function<void(features::OpenProjects&)>& apply,
                     std::chrono::milliseconds untilWholeCheck, SerialQueue::Task onEditingThread) {
  const uint64_t revision = ++revision_;
  editingQueue_.post([this, apply, revision, onEditingThread = std::move(onEditingThread)] {
    editing_.revision = revision;
    if (onEditingThread) onEditingThread();
    apply(editing_.projects);
  });
  projectQueue_.post([this, apply, revision] {
    whole_.revision = revision;
    apply(whole_.projects);
  });
  projectQueue_.postWhenIdle(untilWholeCheck, [this] { checkWhole(); });
}

void Service::changeDisk(const std::function<void(features::OpenProjects&)>& apply,
                         std::chrono::milliseconds untilWholeCheck) {
  change(apply, untilWholeCheck, [this] { hasDiskChanged_ = true; });
}

void Service::changeText(OpenText& open, std::string text, SerialQueue::Task onEditingThread) {
  const std::string& path = open.path;
  const auto shared = open.text = std::make_shared<const std::string>(std::move(text));
  change([path, shared](features::OpenProjects& projects) { projects.setBuffer(path, shared); },
         workspace::isJavaFile(path) ? afterPause : atOnce,
         [this, path, onEditingThread = std::move(onEditingThread)] {
           if (!editor_.wantsDiagnostics) return;
           onEditingThread();
           if (workspace::isJavaFile(path)) unchecked_.insert(path);
         });
  editingQueue_.postWhenIdle(atOnce, [this] { checkEditedFiles(); });
}

void Service::changeFolders(const std::vector<std::string>& added, const std::vector<std::string>& removed) {
  for (const std::string& folder : removed) std::erase(folders_, folder);
  folders_.insert(folders_.end(), added.begin(), added.end());
  std::vector<std::string> spelt = folders_;
  for (std::string& folder : spelt) folder = spell(folder);
  watchers_.setFolders(spelt);
  changeDisk([spelt](features::OpenProjects& projects) { projects.setFolders(spelt); }, atOnce);
}

void Service::openFile(const std::string& path, const std::string& uri, int64_t version, std::string text) {
  OpenText& open = texts_[path];
  if (open.path.empty()) open.path = spell(path);
  open.document = {uri, version};
  changeText(open, std::move(text), [=, this, spelt = open.path] { published_.noteOpen(spelt, uri, version); });
}

void Service::editFile(const std::string& path, int64_t version, std::vector<features::TextEdit> edits) {
  const auto open = texts_.find(path);
  if (open == texts_.end()) return;
  open->second.document.version = version;
  std::string text = *open->second.text;
  for (const features::TextEdit& edit : edits) features::applyEdit(text, edit);
  changeText(open->second, std::move(text), [this, version, spelt = open->second.path, edits = std::move(edits)] {
    published_.noteEdits(spelt, version, edits);
  });
}

void Service::closeFile(const std::string& path) {
  const std::string spelt = openPathOf(path);
  if (texts_.erase(path) == 0) return;
  // It may be open under another spelling too.
  if (std::ranges::any_of(texts_, [&](const auto& other) { return other.second.path == spelt; })) return;
  change([spelt](features::OpenProjects& projects) { projects.dropBuffer(spelt); }, afterPause,
         [spelt, this] {
           unchecked_.erase(spelt);
           published_.noteClose(spelt);
         });
}

void Service::noteSave(const std::string& path) {
  // Where nothing tells of changes on disk, a save is the moment to look.
  watchers_.coverProjectOf(spell(path)) ? noteChanges({path}) : forgetDisk();
}

void Service::noteChanges(std::vector<std::string> paths) {
  // Beyond this, reading everything again is quicker than looking each one up.
  constexpr size_t mostSingleChanges = 200;
  if (paths.size() > mostSingleChanges) {
    forgetDisk();
  } else if (!paths.empty()) {
    for (std::string& path : paths) path = spell(path);
    const auto noteAll = [paths = std::move(paths)](features::OpenProjects& projects) {
      for (const std::string& path : paths) projects.noteChange(path);
    };
    changeDisk(noteAll, afterPause);
  }
}

void Service::forgetDisk() { changeDisk(&features::OpenProjects::forgetDisk, afterPause); }

void Service::checkEditedFiles() {
  for (const std::string& path : std::exchange(unchecked_, {}))
    published_.publishOfFile(path, features::checkFile(editing_.projects, path, subclasses_));
}

void Service::checkWhole() {
  if (!editor_.wantsDiagnostics || std::exchange(checkedRevision_, whole_.revision) == whole_.revision) return;
  const auto check = std::make_shared<features::WholeCheck>(features::checkProjects(whole_.projects));
  for (const auto& [project, declarations] : std::exchange(check->declarations, {}))
    methodHistory_.note(*project, *declarations);
  editingQueue_.post([this, check, revision = whole_.revision, renamed = methodHistory_.renamedMethods()] {
    renamedMethods_ = renamed;
    subclasses_ = std::move(check->subclasses);
    if (revision != editing_.revision) return;
    checkEditedFiles();
    published_.publishAll(std::move(check->diagnostics));
    // An editor asks for lenses after an edit, but not when a base class or a subclass turns up.
    if (std::exchange(hasDiskChanged_, false) && editor_.refreshesLenses) client_.ask("workspace/codeLens/refresh");
    client_.notify("autoflowview/didCheck", [](JsonWriter& json) { json.object([] {}); });
  });
}

void Service::answerForFile(const Reply& reply, FileJob job) {
  editingQueue_.post([this, reply, job = std::move(job)] {
    reply.attempt([&] {
      checkEditedFiles();
      reply.send([&](JsonWriter& json) { job(json, editing_.projects, subclasses_); });
    });
  });
}

void Service::answerForProject(const Reply& reply, ProjectJob job) {
  projectQueue_.post([this, reply, job = std::move(job)] {
    reply.attempt([&] { reply.send([&](JsonWriter& json) { job(json, whole_.projects); }); });
  });
}

/// The editing thread answers, unless a rename may have left names behind in other files. It then hands the request
/// to a task that waits in the project's queue, so that both see the same changes.
void Service::quickFixes(const Reply& reply, const std::string& path, Span span) {
  const auto answer = [reply, versions = openVersions()](const std::vector<features::QuickFix>& fixes) {
    reply.send([&](JsonWriter& json) { writeResult(json, fixes, versions); });
  };
  const auto handOver = std::make_shared<std::promise<std::optional<features::SelectedLines>>>();
  projectQueue_.post([this, reply, answer, handed = handOver->get_future().share()] {
    const std::optional<features::SelectedLines>& lines = handed.get();
    if (lines)
      reply.attempt([&] { answer(getFixesAfterRename(*whole_.projects.find(lines->path), *lines, methodHistory_)); });
  });
  editingQueue_.post([=, this] {
    std::optional<features::SelectedLines> forProject;
    reply.attempt([&] {
      checkEditedFiles();
      features::SelectedLines lines{path, span, published_.shownOn(path, span)};
      if (editing_.projects.findForOpenFile(path) &&
          mayHaveRenameFixes(lines, *editing_.projects.buffer(path), renamedMethods_))
        forProject = std::move(lines);
      else
        answer(features::getQuickFixes(lines.diagnostics));
    });
    handOver->set_value(std::move(forProject));
  });
}

void Service::overlayLastRun(const Reply& reply, features::EditorTarget named, features::ReportChoice reports) {
  projectQueue_.post([this, reply, named = std::move(named), reports = std::move(reports)]() mutable {
    reply.attempt([&] {
      const auto [project, target] = openTarget(whole_.projects, named);
      const auto flows = std::make_shared<const features::Flows>(features::getFlows(project, target));
      const auto scanned = std::make_shared<const features::Flows>(features::widenToContents(project, *flows));
      reports.globs = globsFromRoot(whole_.projects, named, std::move(reports.globs));
      reports.paths = scanned->target.paths;

      const auto readReports = [scanned, reports] { return features::getLastRun(*scanned, reports); };
      const auto answer = [reply, flows, scanned,
                           tab = tabTitleOf(whole_.projects, *flows)](const std::shared_future<Scan>& scan) {
        reply.attempt([&] {
          std::optional<Overlay> overlay = overlayOf(scan.get(), *flows);
          overlay->failures = features::getFailureMarks(*scanned, scan.get().run);
          reply.send([&](JsonWriter& json) { writeFlows(json, *flows, overlay, tab); });
        });
      };
      scans_.scan(flows->root, reports, readReports, answer);
    });
  });
}

void Service::answerOnceChecked(const Reply& reply) {
  projectQueue_.post([this, reply] {
    reply.attempt([&] {
      checkWhole();
      editingQueue_.post([reply] { reply.sendNull(); });
    });
  });
}

}  // namespace afv::server
