// The results of the protocol's own requests, one overload for the value of each feature.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "features/editor/code_lenses.hpp"
#include "features/editor/completion.hpp"
#include "features/editor/hover.hpp"
#include "features/editor/navigation.hpp"
#include "features/editor/quick_fixes.hpp"
#include "features/rename/rename_group.hpp"
#include "server/protocol/editor_traits.hpp"
#include "server/protocol/workspace_edit.hpp"
#include "support/json_writer.hpp"

namespace afv::server {

void writeResult(JsonWriter& json, const std::optional<features::Hover>& hover, const EditorTraits& editor);
void writeResult(JsonWriter& json, const std::optional<features::Completions>& completions, const EditorTraits& editor);
void writeResult(JsonWriter& json, const std::vector<features::NamePlace>& places);
/// `uri` is that of the file they are in.
void writeResult(JsonWriter& json, const std::vector<features::CodeLens>& lenses, std::string_view uri);
void writeResult(JsonWriter& json, const std::vector<features::QuickFix>& fixes, const OpenVersions& versions);
void writeResult(JsonWriter& json, const std::optional<features::GroupAtCursor>& group);

}  // namespace afv::server
