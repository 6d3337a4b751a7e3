#include "cli/results_request.hpp"

#include <filesystem>
#include <string>

#include "support/paths.hpp"

namespace afv::cli {

results::Request resultsRequest(const Options& options, Project& project) {
  results::Request request{.root = project.workspace().root(), .paths = project.request(Detail::Flows).paths};
  if (options.reportGlobs.empty()) return request;
  const std::string here = relativePath(std::filesystem::current_path(), request.root);
  // From outside the project, or with `--root`, a glob may as well be meant from the root.
  const bool mayBeFromRoot = here != "." && (!options.root.empty() || !isWithin(here, "."));
  for (const std::string& glob : options.reportGlobs) {
    request.globs.push_back(joinPath(here, glob));
    if (mayBeFromRoot && request.globs.back() != joinPath(".", glob)) request.globs.push_back(joinPath(".", glob));
  }
  return request;
}

}  // namespace afv::cli
