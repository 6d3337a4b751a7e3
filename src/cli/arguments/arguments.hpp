#pragma once

#include <string>
#include <vector>

#include "cli/arguments/options.hpp"

namespace afv::cli {

/// What a command line asks for: a command to run, or else an answer to print, as for `--help`.
struct ParsedArguments {
  int (*command)(const CommandOptions&) = nullptr;
  CommandOptions options;
  std::string answer;
};

/// Throws UserError for bad usage.
ParsedArguments parseArguments(std::vector<std::string> arguments);

}  // namespace afv::cli
