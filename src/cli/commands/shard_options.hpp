#pragma once

#include <cstddef>
#include <string_view>

#include "cli/commands/command_input.hpp"
#include "features/split.hpp"

namespace afv::cli {

/// 0 if the text is not a whole number above that.
size_t positiveNumberIn(std::string_view text);

/// The plan that `--plan` names, or else the one that the other options lead to.
ShardPlan askForShardPlan(const CommandOptions& options, const CommandInput& input, const features::RunSources& sources,
                          size_t count);

/// They live until the program ends. Says which separate builds they leave out.
const features::RunSources& askForShardSources(const CommandInput& input, const features::RunPlace& place);

}  // namespace afv::cli
