#pragma once

#include <string>

namespace afv::server {

/// What the command line fixes for a whole session.
struct Settings {
  /// Absolute, with `/`. If it is given, it is the root of every file, and files outside it are not served.
  std::string root;
  std::string testngVersion;
};

}  // namespace afv::server
