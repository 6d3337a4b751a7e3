#pragma once

#include <string>

namespace afv::features {

/// Whether a change on disk can alter an analysis. A build writes many files that cannot.
bool mayMatter(const std::string& path, bool isDeleted);

}  // namespace afv::features
