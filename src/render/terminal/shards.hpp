#pragma once

#include <string>

#include "model/shard_plan.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Each shard with its estimate, the best that any plan could do, and the chain that sets that limit.
std::string shardsText(const ShardPlan& plan, Terminal terminal);

}  // namespace afv::render
