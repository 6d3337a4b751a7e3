#pragma once

#include <string>

#include "features/user_settings.hpp"

namespace afv::server {

#if defined(_WIN32) || defined(__APPLE__)
inline constexpr bool systemIgnoresCase = true;
#else
inline constexpr bool systemIgnoresCase = false;
#endif

/// What the command line fixes for a whole session.
struct ServerSettings {
  /// Absolute, with `/`. If it is given, it is the root of every file, and files outside it are not served.
  std::string root;
  features::UserSettings user;
  bool pathsIgnoreCase = systemIgnoresCase;
};

}  // namespace afv::server
