#pragma once

#include <string>
#include <vector>

#include "features/user_settings.hpp"

namespace afv::cli {

/// The command line, parsed. Each command reads the fields that it offers.
struct CommandOptions {
  std::vector<std::string> paths;     ///< As typed; empty for the current folder.
  std::vector<std::string> operands;  ///< Those that are neither paths nor selectors.
  std::string root;
  std::string testngVersion;
  std::string format;  ///< Always one that the command has: given, inferred from `output`, or the default.
  std::string output;
  std::vector<std::string> selectors;
  std::vector<std::string> reportGlobs;
  std::vector<std::string> historyFolders;  ///< As typed.
  std::vector<std::string> buildArguments;  ///< Those after `--`.
  bool wantsAll = false;                    ///< Each command that offers `--all` says what it adds.
  std::string shell;                        ///< Empty to detect it.

  // show, and diff for the page
  bool withResults = false;
  bool opens = false;
  std::string sourceUrl;

  // order
  bool withConfiguration = false;
  bool withReasons = false;

  // check
  std::vector<std::string> disabledCodes;
  std::string failOn;
  std::string since;

  // diff
  std::string oldTestngVersion;
  std::string newTestngVersion;
  std::vector<std::string> oldBuildArguments;
  std::vector<std::string> newBuildArguments;

  // run
  std::string changedSince;
  bool rerunsFailed = false;
  bool isDryRun = false;
  bool runsAlone = false;
  bool debugs = false;
  std::string suite;
  std::string eventFile;
  std::string declarations;

  // split, and run --shard
  std::vector<std::string> tasks;
  bool freesOrder = false;
  std::string shard;  ///< As `2/4`.
  std::string planFile;

  // serve
  bool usesStdio = false;  ///< Editors pass it; there is no other transport.

  features::UserSettings userSettings() const {
    return {.testngVersion = testngVersion, .buildArguments = buildArguments};
  }
};

}  // namespace afv::cli
