#pragma once

#include <string>
#include <vector>

#include "server/flows.hpp"

namespace afv::server {

struct RunChoice {
  std::vector<std::string> selectors;
  std::string module;     ///< Where one class is in several; may be empty.
  std::string suiteFile;  ///< From the root; may be empty.
};

/// The result of `autoflowview/runCommands`. It starts nothing. Throws UserError if the steps cannot be run.
void writeRunCommands(JsonWriter& json, Projects& projects, const Target& target, const RunChoice& choice);

}  // namespace afv::server
