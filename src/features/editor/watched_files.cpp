// Tells the changes on disk that call for a new check from those that a build or a test run makes.
#include "features/editor/watched_files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

/// An analysis notes only that these exist, as they may hold a class that no Java file does.
constexpr std::array<std::string_view, 3> otherSourceEndings = {".kt", ".groovy", ".scala"};

/// A test run writes here all the time, which would put off the whole check until it ends.
constexpr std::array<std::string_view, 6> foldersWithoutInput = {
    "/.git/",       "/target/surefire-reports/", "/target/failsafe-reports/", "/build/test-results/", "/build/reports/",
    "/test-output/"};

}  // namespace

bool mayMatter(const std::string& path, bool isDeleted) {
  const auto isEnding = [&](std::string_view ending) { return path.ends_with(ending); };
  if (isEnding(".class")) return false;
  if (std::ranges::any_of(foldersWithoutInput, [&](std::string_view folder) { return contains(path, folder); }))
    return workspace::isJavaFile(path);
  if (std::ranges::any_of(workspace::endingsThatBearOnAnalysis, isEnding) ||
      std::ranges::any_of(otherSourceEndings, isEnding))
    return true;
  // Editors tell of a folder that comes or goes, and not of the files in it.
  std::error_code error;
  return isDeleted || std::filesystem::is_directory(ofAnyLength(toNativePath(path)), error);
}

}  // namespace afv::features
