#pragma once

#include <chrono>
#include <cstdint>

namespace afv::cli {

/// A port of this computer for a JVM to wait for its debugger on: the usual 5005, unless that is taken.
/// Throws UserError if there is none.
uint16_t findDebugPort();

/// Notices when a JVM starts to listen on its port. It never connects, as the JVM would take that for its debugger.
class DebugPortWatch {
 public:
  explicit DebugPortWatch(uint16_t port) : port_(port) {}

  /// Call it often. It is true once for each time that the port is opened.
  bool hasOpened();

 private:
  uint16_t port_;
  std::chrono::steady_clock::time_point nextLook_;
  unsigned timesSeenOpen_ = 0;
};

}  // namespace afv::cli
