#pragma once

// Each command returns its exit status, and throws UserError for what ends it with status 2.

#include "cli/options.hpp"

namespace afv::cli {

int showCommand(const Options& options);
int orderCommand(const Options& options);
int checkCommand(const Options& options);
int resultsCommand(const Options& options);
int runCommand(const Options& options);
int serveCommand(const Options& options);

}  // namespace afv::cli
