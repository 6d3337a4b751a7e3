#pragma once

#include <span>
#include <string>
#include <vector>

#include "launch/jobs.hpp"

namespace afv::launch {

/// Sentences on the tests that run only because a chosen one reads a field that they assign.
std::vector<std::string> notesOnHiddenPrerequisites(std::span<const Job> jobs);

}  // namespace afv::launch
