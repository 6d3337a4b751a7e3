#pragma once

#include <cstdint>
#include <string>

#include "render/sink.hpp"
#include "render/view.hpp"
#include "support/json_writer.hpp"

namespace afv::render {

/// Which keys are written. `diagnostics` always is, with those of the reports. So are `run` and `history`
/// whenever the view has them.
enum class JsonContent : uint8_t {
  Findings,      ///< No scopes: for `check` and `results`.
  Order,         ///< Scopes without their graphs.
  Flows,         ///< Everything, with the `parallel-layer` notices.
  DeclaredRuns,  ///< No scopes, but the tasks and the tests that none runs: for `suites`.
};

/// One line of JSON, as docs/json.md describes it.
void writeJson(const View& view, JsonContent content, const Sink& sink);

/// The same, as one text.
std::string json(const View& view, JsonContent content);

/// One item of `diagnostics`.
void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic);

}  // namespace afv::render
