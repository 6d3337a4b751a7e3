#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/coordinate.hpp"
#include "build/repository/libraries.hpp"
#include "model/class_path.hpp"

namespace afv::build {

/// Which version is taken where several are asked for.
enum class ConflictRule : uint8_t {
  /// Maven's. A managed version replaces those that libraries ask for. The first path to a library sets its exclusions.
  Nearest,
  /// Gradle's. A managed version is one more candidate. A library is left out only if every path to it excludes it.
  Highest,
};

/// A module of the same build. What it refers to must outlive the resolution.
struct SiblingModule {
  std::string_view folder;
  std::span<const Dependency> dependencies;
  std::span<const std::string> gaps;  ///< Why it may have more dependencies.
};

/// Each function may be left out.
struct ResolutionRequest {
  std::span<const Dependency> dependencies;  ///< The module's own. All count, whatever their scope.
  ConflictRule rule = ConflictRule::Nearest;
  /// What the module's dependencyManagement, platforms or constraints say of a library.
  std::function<std::optional<Dependency>(const Coordinate&)> findManaged;
  /// Under the rule `Highest`, a version that wins over all others; empty for most libraries.
  std::function<std::string(const Coordinate&)> findForcedVersion;
  std::function<std::optional<SiblingModule>(const Coordinate&)> findModule;
  /// A library's dependencies, where something other than its pom states them. Null to read the pom.
  std::function<const std::vector<Dependency>*(const Coordinate&)> findDependencies;
  std::vector<std::string> gaps;  ///< Reasons why `dependencies` may lack some.
  std::vector<std::string> fetchCommand;
  bool findsJars = true;  ///< Without them, only names and versions are given.
};

/// Follows the dependencies through the poms that are downloaded. Any thread may call it.
ClassPath resolveClassPath(const Libraries& libraries, const ResolutionRequest& request);

struct DependencyGraph;

/// The same, if the request's dependencies have been followed already.
ClassPath classPathAlong(const DependencyGraph& graph, const Libraries& libraries, const ResolutionRequest& request);

}  // namespace afv::build
