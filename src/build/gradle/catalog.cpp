// Reads a version catalog such as gradle/libs.versions.toml, as Gradle's TomlCatalogFileParser does.

#include "build/gradle/catalog.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/containers.hpp"
#include "support/toml.hpp"

namespace afv::build {
namespace {

using TomlNode = toml::node_view<const toml::node>;

std::string tomlText(TomlNode node) { return node.value_or(std::string()); }

std::vector<std::string> entriesAt(const VersionCatalog& catalog, const std::string& accessor) {
  const auto found = catalog.find(accessor);
  return found == catalog.end() ? std::vector<std::string>() : found->second;
}

/// A strict version is written as in a script, with `!!` after it.
std::string catalogVersion(const VersionCatalog& catalog, TomlNode version) {
  if (version["ref"]) {
    const std::vector<std::string> named = entriesAt(catalog, "versions." + accessorOf(tomlText(version["ref"])));
    return named.empty() ? "" : named[0];
  }
  if (version["strictly"]) return tomlText(version[version["prefer"] ? "prefer" : "strictly"]) + "!!";
  return tomlText(version.is_table() ? version[version["require"] ? "require" : "prefer"] : version);
}

std::string catalogLibrary(const VersionCatalog& catalog, TomlNode library) {
  if (library.is_string()) return tomlText(library);
  const std::string module =
      library["module"] ? tomlText(library["module"]) : tomlText(library["group"]) + ':' + tomlText(library["name"]);
  const std::string version = catalogVersion(catalog, library["version"]);
  return version.empty() ? module : module + ':' + version;
}

}  // namespace

VersionCatalog parseCatalog(std::string_view text, std::string& problem) {
  VersionCatalog catalog;
  const toml::parse_result parsed = toml::parse(text);
  if (!parsed) {
    problem = fmt::format("line {} is not valid TOML", parsed.error().source().begin.line);
    return catalog;
  }
  const auto readSection = [&](std::string_view section, const std::string& prefix, const auto& entriesOf) {
    if (const toml::table* table = parsed[section].as_table())
      for (const auto& [key, node] : *table) catalog[prefix + accessorOf(key.str())] = entriesOf(TomlNode(node));
  };
  readSection("versions", "versions.", [&](TomlNode node) { return std::vector{catalogVersion(catalog, node)}; });
  readSection("libraries", "", [&](TomlNode node) { return std::vector{catalogLibrary(catalog, node)}; });
  readSection("bundles", "bundles.", [&](TomlNode node) {
    std::vector<std::string> libraries;
    if (const toml::array* keys = node.as_array())
      for (const toml::node& key : *keys) append(libraries, entriesAt(catalog, accessorOf(tomlText(TomlNode(key)))));
    return libraries;
  });
  readSection("plugins", "plugins.", [&](TomlNode node) {
    return std::vector{node.is_table() ? tomlText(node["id"]) + ':' + catalogVersion(catalog, node["version"])
                                       : tomlText(node)};
  });
  return catalog;
}

std::string accessorOf(std::string_view key) {
  std::string accessor(key);
  std::ranges::replace_if(accessor, [](char letter) { return letter == '-' || letter == '_'; }, '.');
  return accessor;
}

}  // namespace afv::build
