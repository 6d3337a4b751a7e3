#pragma once

#include <span>
#include <string_view>

namespace afv::launch {

struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

/// The classes and resources of listener/, which the build compiles and embeds.
std::span<const EmbeddedFile> listenerFiles();

}  // namespace afv::launch
