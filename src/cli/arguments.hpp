#pragma once

#include <string>
#include <vector>

#include "cli/options.hpp"

namespace afv::cli {

/// What a command line asks for: a command to run, or else an answer to print, as for `--help`.
struct Invocation {
  int (*command)(const Options&) = nullptr;
  Options options;
  std::string answer;
};

/// Throws UserError for bad usage.
Invocation parseArguments(std::vector<std::string> arguments);

}  // namespace afv::cli
