#pragma once

// What the panel and the tree show.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/analysis.hpp"
#include "model/run_data.hpp"
#include "server/projects.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

/// What a request is about.
struct Target {
  std::vector<std::string> paths;                    ///< Java files, folders and suite files; at least one.
  std::shared_ptr<const Declarations> declarations;  ///< A host's, in place of our parser's; may be null.
  std::vector<Diagnostic> problems;                  ///< Those that the host met in reading them.
};

struct OpenTarget {
  Project& project;
  analysis::Request request;
};

/// Throws UserError if a path cannot be opened, or the paths lie in several projects.
OpenTarget openTarget(Projects& projects, const Target& target);

/// The globs as seen from the root. They are written from the target's workspace folder, if it has one.
std::vector<std::string> globsFromRoot(Projects& projects, const Target& target, std::vector<std::string> globs);

/// A target's flows. They do not refer to their project, so any thread may use them.
struct Flows {
  std::string root;
  std::vector<std::string> files;
  Analysis analysis;
};

/// What a scan for reports says about some flows.
struct Overlay {
  uint32_t scanNumber = 0;
  TestRunData run;
};

Flows analyseTarget(Projects& projects, const Target& target);

/// The result of `autoflowview/flows` and `autoflowview/results`.
void writeFlows(JsonWriter& json, const Flows& flows, const std::optional<Overlay>& overlay);

struct ExportChoice {
  std::string format;
  std::string selector;  ///< Empty for all flows.
};

/// Throws UserError for an unknown format, or a selector that matches nothing.
std::string exportFlows(const Flows& flows, const std::optional<Overlay>& overlay, const TextSource& read,
                        const ExportChoice& choice);

/// The result of `autoflowview/flowList`.
void writeFlowList(JsonWriter& json, Projects& projects);

}  // namespace afv::server
