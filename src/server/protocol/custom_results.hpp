// The results of our own requests, which docs/language-server.md describes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/editor/flow_list.hpp"
#include "features/editor/panel/failure_marks.hpp"
#include "features/editor/panel/run_contexts.hpp"
#include "features/flows.hpp"
#include "features/run.hpp"
#include "model/run_data.hpp"
#include "render/view.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

/// What a scan for reports says about some flows.
struct Overlay {
  uint32_t scanNumber = 0;
  TestRunData run;
  /// Only for a request that scans: the failures of all that is open, and not only of these flows.
  std::optional<std::vector<features::FailureMark>> failures{};
};

/// What the panel and the exports are given. It refers to both arguments, and can read no source.
render::View viewOf(const features::Flows& flows, const std::optional<Overlay>& overlay);

/// The result of `autoflowview/flows` and `autoflowview/results`.
void writeFlows(JsonWriter& json, const features::Flows& flows, const std::optional<Overlay>& overlay,
                std::string_view tabTitle);

/// The result of `autoflowview/locate`.
void writePlace(JsonWriter& json, const features::Project& project, const Location& place);

/// The result of `autoflowview/runContexts`.
void writeRunContexts(JsonWriter& json, std::span<const features::OfferedContext> contexts);

/// The result of `autoflowview/flowList`.
void writeFlowList(JsonWriter& json, std::span<const features::ListedModule> modules);

/// How to start `run` so that it does what was planned.
struct RunInvocation {
  std::string module;  ///< The folder to start it in, from the root.
  std::vector<std::string> arguments;
  std::string eventFile;  ///< The one that the arguments name.
};

/// The result of `autoflowview/runCommands`.
void writeRunCommands(JsonWriter& json, const features::Project& project, const launch::RunPlan& plan,
                      const RunInvocation& run);

}  // namespace afv::server
