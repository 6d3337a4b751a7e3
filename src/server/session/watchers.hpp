#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "server/protocol/client.hpp"
#include "server/protocol/editor_traits.hpp"
#include "server/settings.hpp"

namespace afv::server {

/// What the editor is asked to watch: its folders, and the roots above them, where base classes may lie.
class Watchers {
 public:
  Watchers(Client& client, const ServerSettings& settings, const EditorTraits& editor)
      : client_(client), fixedRoot_(settings.root), editor_(editor) {}

  void setFolders(const std::vector<std::string>& folders);
  /// Until then the editor takes no request.
  void start();

  /// Whether the editor tells of all changes in the project of this file.
  bool coverProjectOf(std::string_view path) const;

 private:
  bool isInFolders(std::string_view path) const;
  void watchRoots();
  /// An empty `root` stands for the workspace folders.
  void askToWatch(const std::string& root);

  Client& client_;
  std::string fixedRoot_;
  EditorTraits editor_;
  bool isStarted_ = false;
  std::map<std::string, std::string> rootsByFolder_;
  std::map<std::string, bool> isWatchedByRoot_;  ///< All that were asked for. The editor may have refused.
};

}  // namespace afv::server
