#pragma once

#include "render/view.hpp"
#include "support/json_writer.hpp"

namespace afv::render {

/// Writes the keys `tasks`, `neverRun` and `disabled` into an object.
void writeDeclaredRuns(JsonWriter& json, const View& view);

}  // namespace afv::render
