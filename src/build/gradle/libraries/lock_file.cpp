// Reads the file in which Gradle's dependency locking keeps versions. A line is `group:name:version=configuration,...`.

#include "build/gradle/libraries/lock_file.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "build/gradle/libraries/dependencies.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

bool locksVersions(const GradleProject& project) {
  // Where a script or plugin cannot be read, the file itself is the best evidence.
  return !project.unseen.empty() || std::ranges::any_of(project.settings, [](const GradleSetting& setting) {
    return setting.route.ends_with("lockAllConfigurations") || setting.route.ends_with(".activateDependencyLocking");
  });
}

}  // namespace

std::vector<Coordinate> lockedLibraries(const GradleProject& project, std::span<const std::string> resolved,
                                        const TextSource& read) {
  if (!locksVersions(project)) return {};
  const FileText file = read(joinPath(project.folder, "gradle.lockfile"));
  if (file.text.empty()) return {};
  std::vector<Coordinate> locked;
  for (const std::string_view line : splitLines(withoutByteOrderMark(file.text))) {
    const size_t sign = line.find('=');
    if (line.starts_with('#') || sign == std::string_view::npos) continue;
    const std::vector<std::string_view> configurations = split(trim(line.substr(sign + 1)), ',');
    if (std::ranges::find_first_of(configurations, resolved) == configurations.end()) continue;
    if (const std::optional<Coordinate> library = parseGradleCoordinate(line.substr(0, sign)))
      locked.push_back(*library);
  }
  return locked;
}

}  // namespace afv::build
