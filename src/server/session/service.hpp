#pragma once

// Three threads do the work. The editing thread answers for the file being edited, and reads only its module. The
// project thread does all that needs a whole project. The third scans for reports. The first two each have their own
// OpenProjects, and every change goes to both, so they share nothing and an edit never waits for a project or a scan.

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "features/editor/editor_target.hpp"
#include "features/editor/file_checks.hpp"
#include "features/last_run.hpp"
#include "features/rename/method_history.hpp"
#include "features/run.hpp"
#include "server/protocol/client.hpp"
#include "server/protocol/workspace_edit.hpp"
#include "server/session/followed_runs.hpp"
#include "server/session/published_diagnostics.hpp"
#include "server/session/report_scans.hpp"
#include "server/session/watchers.hpp"
#include "support/serial_queue.hpp"

namespace afv::server {

/// Keeps track of the editor's files and runs each request on the right thread. Only one thread may call it.
class Service {
 public:
  Service(Client& client, const ServerSettings& settings, const EditorTraits& editor);

  Client& client() const { return client_; }
  const EditorTraits& editor() const { return editor_; }
  OpenVersions openVersions() const;

  /// The path as an analysis lists it. Where case does not count, the editor may spell it otherwise.
  std::string spell(const std::string& path) const;
  /// The same for an open file, which keeps the name it was opened under though it is renamed. Empty if it is not open.
  std::string openPathOf(const std::string& path) const;

  /// These take paths in the editor's spelling.
  void changeFolders(const std::vector<std::string>& added, const std::vector<std::string>& removed);
  void openFile(const std::string& path, const std::string& uri, int64_t version, std::string text);
  void editFile(const std::string& path, int64_t version, std::vector<features::TextEdit> edits);
  void closeFile(const std::string& path);
  void noteSave(const std::string& path);
  void noteChanges(std::vector<std::string> paths);
  /// Anything on disk may have changed.
  void forgetDisk();
  void startWatching() { watchers_.start(); }

  /// These write the result of a request. They see every change that came before it.
  using FileJob = std::function<void(JsonWriter&, features::OpenProjects&, const features::NearestSubclasses&)>;
  using ProjectJob = std::function<void(JsonWriter&, features::OpenProjects&)>;
  void answerForFile(const Reply& reply, FileJob job);
  void answerForProject(const Reply& reply, ProjectJob job);

  void quickFixes(const Reply& reply, const std::string& path, Span span);
  /// The globs of `reports` are as the editor gave them, and its paths are filled in.
  void overlayLastRun(const Reply& reply, features::EditorTarget named, features::ReportChoice reports);
  /// Answers null once the diagnostics of all earlier changes are published.
  void answerOnceChecked(const Reply& reply);

  /// Keeps the temporary files that a planned run needs until the session ends. Only for a ProjectJob.
  void keepFilesOf(features::PreparedRun run) { runFiles_.push_back(std::move(run.machine)); }
  ReportScans& scans() { return scans_; }
  FollowedRuns& followedRuns() { return followedRuns_; }

 private:
  /// One thread's copy of the projects, with the number of the last change that it has seen.
  struct ProjectsCopy {
    explicit ProjectsCopy(const ServerSettings& settings) : projects(settings.root, settings.user) {}

    features::OpenProjects projects;
    uint64_t revision = 0;
  };

  struct OpenText {
    std::string path;
    OpenVersions::Document document;
    std::shared_ptr<const std::string> text;
  };

  /// `onEditingThread` runs in one task with the change, so that no check comes between them.
  void change(const std::function<void(features::OpenProjects&)>& apply, std::chrono::milliseconds untilWholeCheck,
              SerialQueue::Task onEditingThread = {});
  void changeDisk(const std::function<void(features::OpenProjects&)>& apply, std::chrono::milliseconds untilWholeCheck);
  void changeText(OpenText& open, std::string text, SerialQueue::Task onEditingThread);
  void checkEditedFiles();
  void checkWhole();

  Client& client_;
  bool pathsIgnoreCase_;
  EditorTraits editor_;
  Watchers watchers_;
  uint64_t revision_ = 0;
  // These two go by the editor's spelling.
  std::vector<std::string> folders_;
  std::map<std::string, OpenText> texts_;

  // The editing thread's.
  ProjectsCopy editing_;
  PublishedDiagnostics published_;
  features::NearestSubclasses subclasses_;
  features::MethodHistory::NamesByPath renamedMethods_;
  std::set<std::string> unchecked_;
  bool hasDiskChanged_ = false;

  // The project thread's.
  ProjectsCopy whole_;
  uint64_t checkedRevision_ = 0;
  features::MethodHistory methodHistory_;
  std::vector<std::unique_ptr<launch::LocalMachine>> runFiles_;

  // They end from the last to the first, and each posts only to those before it.
  FollowedRuns followedRuns_;
  SerialQueue editingQueue_;
  ReportScans scans_;
  SerialQueue projectQueue_;
};

}  // namespace afv::server
