#pragma once

// The protocol's basic structures.

#include <string_view>

#include "model/diagnostic.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

/// The field `range`. A span without a position becomes the start of the file.
void writeRange(JsonWriter& json, const Span& span);

void writeLocation(JsonWriter& json, std::string_view path, const Span& span);

/// Its paths must be absolute.
void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic);

void writeTextEdit(JsonWriter& json, const Span& span, std::string_view text);

}  // namespace afv::server
