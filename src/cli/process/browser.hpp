#pragma once

#include <string>

namespace afv::cli {

/// Hands a file to the system's opener, with no shell in between. Returns the problem, or nothing.
std::string openInBrowser(const std::string& file);

}  // namespace afv::cli
