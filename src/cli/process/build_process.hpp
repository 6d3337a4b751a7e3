#pragma once

#include <filesystem>
#include <functional>

#include "cli/output/console.hpp"
#include "launch/plan.hpp"

namespace afv::cli {

struct BuildExit {
  int status = 0;  ///< After a signal, 128 and its number, as in a shell.
  bool wasInterrupted = false;
};

/// Runs the build to its end, with its standard output on `output`. A signal that would end this program ends the build
/// and all that it started: at once if it comes twice, or else after some time to clean up.
/// `meanwhile` is called many times a second, and must not throw. Throws UserError if the build cannot be started.
BuildExit runBuild(const launch::ProgramCall& call, const std::filesystem::path& root, Stream output,
                   const std::function<void()>& meanwhile);

}  // namespace afv::cli
