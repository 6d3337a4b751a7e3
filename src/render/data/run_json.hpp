#pragma once

#include <functional>

#include "model/analysis.hpp"
#include "model/run_data.hpp"
#include "support/json_writer.hpp"

namespace afv::render {

/// Writes the value of the key `run`. The run's diagnostics are the caller's to write, with the others.
/// In `betweenOutcomes` the caller may pass on what has been written so far.
void writeRun(JsonWriter& json, const TestRunData& run, const Analysis& analysis,
              const std::function<void()>& betweenOutcomes = {});

}  // namespace afv::render
