#pragma once

#include <map>
#include <set>
#include <string>

#include "server/protocol/client.hpp"
#include "support/file_tail.hpp"
#include "support/serial_queue.hpp"

namespace afv::server {

/// Passes on what `run --events` writes, for the runs that the editor starts. Any thread may call it.
class FollowedRuns {
 public:
  explicit FollowedRuns(Client& client) : client_(client) {}
  FollowedRuns(const FollowedRuns&) = delete;
  FollowedRuns& operator=(const FollowedRuns&) = delete;
  ~FollowedRuns();

  /// Only a file that was offered is ever removed.
  void offer(std::string eventFile);
  void start(std::string eventFile);
  /// Passes on the rest, and removes an offered file, so that the same command can be started and followed again.
  void end(std::string eventFile);

 private:
  void passOn(FileTail& tail);
  void poll();

  Client& client_;
  std::set<std::string> offered_;
  std::map<std::string, FileTail> running_;
  SerialQueue queue_;  ///< Last, so that its tasks end before what they use.
};

}  // namespace afv::server
