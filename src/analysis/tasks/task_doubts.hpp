#pragma once

#include <span>
#include <string>

#include "model/scope.hpp"
#include "model/test_task.hpp"

namespace afv::analysis {

/// Names the task in one of its scopes, and adds what the task leaves open about the order. The scope holds only what
/// will be shown, since the order between classes does not matter to a single one.
void describeTaskIn(Scope& scope, const TestTask& task, std::span<const std::string> uncertainties);

}  // namespace afv::analysis
