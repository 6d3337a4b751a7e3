#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "build/maven/module_reader.hpp"

namespace afv::build {

/// The folders whose sources the build compiles into `classFolder`. Nothing if it is not one of its two class folders.
std::optional<std::vector<std::string>> findSourceFolders(ModuleReader& module, const std::string& classFolder);

/// The file that the build copies to `path`, or `path` itself if that is no copy. If the source is missing, this is
/// where it belongs. Nothing if the build may make the file in some other way.
std::optional<std::string> findSourceOfCopy(ModuleReader& module, const std::string& path);

/// Whether the build writes some of the sources that it compiles as tests.
bool generatesTestSources(ModuleReader& module, std::span<const std::string> sourceFolders);

}  // namespace afv::build
