#pragma once

// Each command returns its exit status, and throws UserError for what ends it with status 2.

#include "cli/arguments/options.hpp"

namespace afv::cli {

int showCommand(const CommandOptions& options);
int orderCommand(const CommandOptions& options);
int checkCommand(const CommandOptions& options);
int suitesCommand(const CommandOptions& options);
int diffCommand(const CommandOptions& options);
int resultsCommand(const CommandOptions& options);
int runCommand(const CommandOptions& options);
int splitCommand(const CommandOptions& options);
int serveCommand(const CommandOptions& options);

}  // namespace afv::cli
