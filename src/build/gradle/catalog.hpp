#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace afv::build {

/// A version catalog, by what follows its name in a script: `test.ng`, `bundles.web`, `versions.ng` or `plugins.boot`.
/// A library is `group:name:version`, or `group:name` if it has no version; a plugin is `id:version`.
using VersionCatalog = std::map<std::string, std::vector<std::string>, std::less<>>;

/// If the text is not TOML, the catalog is empty and `problem` says why.
VersionCatalog parseCatalog(std::string_view text, std::string& problem);

/// How a script spells a key of the catalog.
std::string accessorOf(std::string_view key);

}  // namespace afv::build
