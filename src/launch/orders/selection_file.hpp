#pragma once

#include <string>
#include <string_view>

#include "launch/jobs.hpp"

namespace afv::launch {

/// The text that tells the listener which steps of a job to keep, and where to report their calls.
std::string selectionFileFor(const Job& job, std::string_view eventFile);

}  // namespace afv::launch
