#pragma once

// Which of the reports' results stand, where a run writes several copies and leaves older runs' files behind.

#include <cstdint>
#include <span>
#include <vector>

#include "results/join/file_results.hpp"

namespace afv::results {

/// Files that are this close may have been written in any order, as by a checkout or a copy.
inline constexpr int64_t copySlackMs = 5000;

/// By their own timestamps if those can be compared, and else by their modification times.
bool isNewer(const FileResults& a, const FileResults& b);

/// Takes each class from one file of each folder, and marks the files of older runs. Sorted by class, then module.
std::vector<const ClassResults*> chooseClasses(std::span<FileResults> files);

}  // namespace afv::results
