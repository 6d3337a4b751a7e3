#pragma once

#include <string>

#include "model/shard_plan.hpp"

namespace afv::render {

/// One line of JSON, which `run --plan` reads again.
std::string shardsJson(const ShardPlan& plan);

}  // namespace afv::render
