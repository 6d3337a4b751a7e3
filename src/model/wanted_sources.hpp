#pragma once

#include <string>
#include <utility>
#include <vector>

namespace afv {

/// What an IDE must resolve for a request.
struct WantedSources {
  std::vector<std::string> files;                            ///< Where to look for classes that may hold tests.
  std::vector<std::pair<std::string, std::string>> classes;  ///< Binary names, each with the suite file that names it.
};

}  // namespace afv
