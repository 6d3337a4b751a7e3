#pragma once

// All that differs between Windows and the other systems in starting and ending a build.

#include <uv.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <string>
#include <vector>

namespace afv::cli {

#ifdef _WIN32
inline constexpr std::array endingSignals = {SIGINT, SIGBREAK, SIGHUP};
#else
inline constexpr std::array endingSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

/// What libuv is to start.
struct Spawn {
  std::vector<std::string> arguments;
  unsigned flags = 0;
  bool readsInput = true;
};

/// Throws UserError for arguments that a batch file cannot be given.
Spawn spawnOf(std::vector<std::string> arguments, const std::filesystem::path& folder);

/// A process with all that it starts.
class ProcessTree {
 public:
  void adopt(const uv_process_t& process);
  void askToEnd(int signal) const;
  void kill() const;
  /// The first process has ended. The others, such as Gradle's daemon, live on unless the build was interrupted.
  void finish(bool wasInterrupted) const;

 private:
#ifdef _WIN32
  HANDLE job_ = nullptr;
#else
  int group_ = 0;
#endif
};

}  // namespace afv::cli
