#pragma once

#include <functional>

#include "history/history.hpp"
#include "support/json_writer.hpp"

namespace afv::render {

/// Writes the value of the key `history`. Its diagnostics are the caller's to write, with the others.
/// In `betweenTests` the caller may pass on what has been written so far.
void writeHistory(JsonWriter& json, const history::History& history, const std::function<void()>& betweenTests);

}  // namespace afv::render
