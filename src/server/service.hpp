#pragma once

// Three threads do the work. The editing thread answers for the file being edited, and reads only its module. The
// project thread does all that needs a whole project. The third scans for reports. The first two have a Projects each,
// and every change goes to both, so they share nothing and an edit never waits for a project or a scan.

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "server/checks.hpp"
#include "server/client.hpp"
#include "server/flows.hpp"
#include "server/published_diagnostics.hpp"
#include "server/report_scans.hpp"
#include "server/run_commands.hpp"
#include "server/watchers.hpp"

namespace afv::server {

/// Keeps track of the editor's files and runs each request on the right thread. Only one thread may call it.
class Service {
 public:
  Service(Client& client, const Settings& settings, const EditorTraits& editor);

  /// The path as an analysis lists it. Where case does not count, the editor may spell it otherwise.
  std::string spell(const std::string& path) const;
  /// The same for an open file, which keeps the name it was opened under though it is renamed. Empty if it is not open.
  std::string openPathOf(const std::string& path) const;

  /// These take paths in the editor's spelling.
  void changeFolders(const std::vector<std::string>& added, const std::vector<std::string>& removed);
  void openFile(const std::string& path, const std::string& uri, int64_t version, std::string text);
  void editFile(const std::string& path, int64_t version, std::vector<TextEdit> edits);
  void closeFile(const std::string& path);
  void noteSave(const std::string& path);
  void noteChanges(std::vector<std::string> paths);
  /// Anything on disk may have changed.
  void forgetDisk();
  void startWatching() { watchers_.start(); }

  /// These write the result of a request. They see every change that came before it.
  using FileJob = std::function<void(JsonWriter&, Projects&, const Heirs&)>;
  using ProjectJob = std::function<void(JsonWriter&, Projects&)>;
  void answerForFile(const Reply& reply, FileJob job);
  void answerForProject(const Reply& reply, ProjectJob job);

  void quickFixes(const Reply& reply, const std::string& path, Span span);
  void overlayLastRun(const Reply& reply, Target target, ScanChoice choice);
  void planRun(const Reply& reply, Target target, RunChoice choice);
  /// Answers null once the diagnostics of all earlier changes are published.
  void settle(const Reply& reply);

  ReportScans& scans() { return scans_; }

 private:
  struct Side {
    explicit Side(const Settings& settings) : projects(settings) {}

    Projects projects;
    uint64_t revision = 0;
  };

  struct OpenText {
    std::string path;
    std::shared_ptr<const std::string> text;
  };

  /// `onEditingThread` runs in one task with the change, so that no check comes between them.
  void change(const std::function<void(Projects&)>& apply, std::chrono::milliseconds untilWholeCheck,
              Lane::Task onEditingThread = {});
  void changeDisk(const std::function<void(Projects&)>& apply, std::chrono::milliseconds untilWholeCheck);
  void changeText(OpenText& open, std::string text, Lane::Task onEditingThread);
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
  Side editing_;
  PublishedDiagnostics published_;
  Heirs heirs_;
  std::set<std::string> unchecked_;
  bool hasDiskChanged_ = false;

  // The project thread's.
  Side whole_;
  uint64_t checkedRevision_ = 0;
  RunHosts runHosts_;

  // They end from the last to the first, and each posts only to those before it.
  Lane editingLane_;
  ReportScans scans_;
  Lane projectLane_;
};

}  // namespace afv::server
