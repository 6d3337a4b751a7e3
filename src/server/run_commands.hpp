#pragma once

#include <list>
#include <string>
#include <vector>

#include "launch/host.hpp"
#include "server/flows.hpp"

namespace afv::server {

struct RunChoice {
  std::vector<std::string> selectors;
  std::string module;     ///< Where one class is in several; may be empty.
  std::string suiteFile;  ///< From the root; may be empty.
  std::vector<std::string> reportGlobs;
};

/// They keep the temporary files that planned commands need.
using RunHosts = std::list<launch::Host>;

/// The result of `autoflowview/runCommands`. It starts nothing. Throws UserError if the steps cannot be run.
void writeRunCommands(JsonWriter& json, Projects& projects, const Target& target, RunChoice choice, RunHosts& hosts);

}  // namespace afv::server
