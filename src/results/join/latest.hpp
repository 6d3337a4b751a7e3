#pragma once

// Which of the reports' results stand, where a run writes several copies and leaves older runs' files behind.

#include <span>
#include <vector>

#include "results/join/file_results.hpp"

namespace afv::results {

/// Takes each class from one file of each folder. Sorted by class, then module.
std::vector<const ClassResults*> chooseClasses(std::span<FileResults> files);

}  // namespace afv::results
