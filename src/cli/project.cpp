#include "cli/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <memory>
#include <utility>

#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "lang/psi/declarations.hpp"
#include "support/error.hpp"
#include "support/file_call.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

/// The object is never freed, but stays reachable, so a leak checker knows that this is meant.
template <class Kept>
Kept& keepUntilExit(auto&& source) {
  static auto* const kept = new std::vector<Kept*>;
  return *kept->emplace_back(new Kept(std::forward<decltype(source)>(source)));
}

/// Links are resolved in folders, so that paths compare with the root. A linked file stays where it was named.
std::filesystem::path openPath(const std::string& typed, std::string_view expected) {
  constexpr int mayRead = 4;
  if (const int error = callFileSystem(uv_fs_access, typed.c_str(), mayRead))
    throw UserError(fmt::format("cannot open \"{}\": {} (looked for {})", typed, uv_strerror(error), expected));
  std::error_code problem;
  std::filesystem::path path = std::filesystem::absolute(toNativePath(typed), problem);
  if (std::filesystem::is_directory(path, problem))
    path = std::filesystem::canonical(path, problem);
  else
    path = std::filesystem::canonical(path.parent_path(), problem) / path.filename();
  if (problem) throw UserError(fmt::format("cannot open \"{}\": {}", typed, problem.message()));
  return path;
}

std::filesystem::path openInput(const std::string& typed) {
  const std::string_view name = typed.ends_with(".java") ? stemOf(typed) : typed;
  const bool isBareName = typed.find_first_of("/\\") == std::string::npos && !contains(name, ".");
  const bool mayBeClass =
      contains(typed, "::") || (isBareName && !name.empty() && name.front() >= 'A' && name.front() <= 'Z');
  return openPath(typed, fmt::format("a Java file, a folder or a suite file{}",
                                     mayBeClass ? "; show and order take a class with --select" : ""));
}

std::filesystem::path chooseRoot(const Options& options) {
  if (!options.root.empty()) {
    std::filesystem::path root = openPath(options.root, "the folder that --root names");
    if (!std::filesystem::is_directory(root)) throw UserError(fmt::format("--root \"{}\" is no folder", options.root));
    return root;
  }
  std::vector<std::filesystem::path> paths;
  paths.reserve(options.paths.size() + 1);
  for (const std::string& typed : options.paths) paths.push_back(openInput(typed));
  if (paths.empty()) paths.push_back(openInput("."));
  return workspace::findRoot(paths);
}

}  // namespace

bool tellsOfUnreadInput(const Diagnostic& diagnostic) {
  constexpr auto codes = std::to_array<std::string_view>(
      {"syntax-error", "unreadable-file", "undecodable-text", "limit-exceeded", "cyclic-inheritance"});
  return std::ranges::find(codes, diagnostic.code) != codes.end();
}

Project::Project(const Options& options)
    : options_(options), workspace_(keepUntilExit<workspace::Workspace>(chooseRoot(options))) {
  for (const std::string& typed : options.paths) paths_.push_back(pathFromRoot(typed));
  if (!paths_.empty()) return;
  const std::string here = relativePath(openInput("."), workspace_.root());
  paths_.push_back(isWithin(here, ".") ? here : ".");
}

std::string Project::pathFromRoot(const std::string& typed) const {
  return relativePath(openInput(typed), workspace_.root());
}

analysis::Request Project::request(Detail detail) const {
  return {.paths = paths_, .testngVersion = options_.testngVersion, .detail = detail};
}

const Analysis& Project::analyse(const analysis::Request& request) {
  const Progress progress("Reading the sources");
  if (options_.declarations.empty()) return keepUntilExit<Analysis>(analysis::analyse(workspace_, request));
  auto declarations = std::make_shared<const Declarations>(psi::loadDeclarations(options_.declarations));
  return keepUntilExit<Analysis>(analysis::analyse(workspace_, request, std::move(declarations)));
}

const Analysis& Project::narrow(const Analysis& analysis) const {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): what `analyse` returns lives until the program ends.
  if (options_.selectors.empty() || analysis.scopes.empty()) return analysis;
  return keepUntilExit<Analysis>(graph::narrow(analysis, select(analysis, graph::Ambiguity::Allow)));
}

graph::Selection Project::select(const Analysis& analysis, graph::Ambiguity ambiguity) const {
  try {
    return graph::select(analysis.scopes, options_.selectors, ambiguity);
  } catch (const UserError&) {
    printUnread(analysis);
    throw;
  }
}

void Project::printUnread(const Analysis& analysis) const {
  Analysis unread;
  std::ranges::copy_if(analysis.diagnostics, std::back_inserter(unread.diagnostics), tellsOfUnreadInput);
  printDiagnostics(view(unread));
}

render::View Project::view(const Analysis& analysis, const TestRunData* run) const {
  const std::filesystem::path& root = workspace_.root();
  std::vector<std::string> names;
  names.reserve(paths_.size());
  for (const std::string& path : paths_)
    names.push_back(path == "." ? toUtf8(root.filename()) : std::string(fileNameOf(path)));
  constexpr size_t mostNames = 3;
  if (names.size() > mostNames) names = {fmt::format("{} and {} more", names.front(), names.size() - 1)};

  const std::filesystem::path here = openInput(".");
  const auto locate = [root, here, folder = relativePath(here, root)](std::string_view file) {
    if (isWithin(file, folder) && file != folder)
      return std::string(file.substr(folder == "." ? 0 : folder.size() + 1));
    const std::filesystem::path path = (root / toNativePath(file)).lexically_normal();
    const std::string relative = relativePath(path, here);
    return relative.starts_with("../../../") ? toUtf8(path) : relative;
  };
  return {analysis, run,         workspace_.textSource(), validUtf8(join(names, ", ")), options_.sourceUrl,
          locate,   toUtf8(root)};
}

}  // namespace afv::cli
