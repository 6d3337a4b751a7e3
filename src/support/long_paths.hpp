#pragma once

// Windows refuses a path of 260 characters or more, which Java's folders reach easily. Our manifest lifts that limit
// only where the registry allows it, but a path that starts with `\\?\` is never limited.

#include <filesystem>

namespace afv {

#ifdef _WIN32
/// The path as it must be given to the system. It is for one call, and not to be shown or taken apart.
std::filesystem::path ofAnyLength(std::filesystem::path path);
#else
inline std::filesystem::path ofAnyLength(std::filesystem::path path) { return path; }
#endif

}  // namespace afv
