// Turns the paths and globs that the user typed into paths from the root, and those back for printing.
#include "cli/commands/command_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <utility>

#include "cli/output/output.hpp"
#include "features/history.hpp"
#include "launch/command_line.hpp"
#include "model/step_id.hpp"
#include "support/error.hpp"
#include "support/file_call.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::cli {
namespace {

/// Links are resolved in folders, so that paths compare with the root. A linked file stays where it was named.
std::filesystem::path openPath(const std::string& typed, std::string_view expected) {
  constexpr int mayRead = 4;
  if (const int error = callFileSystem(uv_fs_access, typed.c_str(), mayRead))
    throw UserError(fmt::format("cannot open \"{}\": {} (looked for {})", typed, uv_strerror(error), expected));
  std::error_code problem;
  std::filesystem::path path = std::filesystem::absolute(toNativePath(typed), problem);
  if (std::filesystem::is_directory(ofAnyLength(path), problem))
    path = std::filesystem::canonical(ofAnyLength(path), problem);
  else
    path = std::filesystem::canonical(ofAnyLength(path.parent_path()), problem) / path.filename();
  if (problem) throw UserError(fmt::format("cannot open \"{}\": {}", typed, problem.message()));
  return path;
}

std::filesystem::path openInput(const std::string& typed) {
  const std::string_view name = workspace::isJavaFile(typed) ? stemOf(typed) : typed;
  const bool isBareName = typed.find_first_of("/\\") == std::string::npos && !contains(name, ".");
  const bool mayBeClass = contains(typed, StepIdView::separator) ||
                          (isBareName && !name.empty() && name.front() >= 'A' && name.front() <= 'Z');
  return openPath(typed, fmt::format("a Java file, a folder or a suite file{}",
                                     mayBeClass ? "; show, order and suites take a class with --select" : ""));
}

Shell shellNamed(const std::string& name) {
  if (name.empty()) return usersShell();
  if (name == "posix") return Shell::Posix;
  if (name == "powershell") return Shell::PowerShell;
  if (name == "cmd") return Shell::Cmd;
  throw UserError(fmt::format("--shell \"{}\" must be posix, powershell or cmd", name));
}

std::filesystem::path chooseRoot(const CommandOptions& options) {
  if (!options.root.empty()) {
    std::filesystem::path root = openPath(options.root, "the folder that --root names");
    if (!std::filesystem::is_directory(ofAnyLength(root)))
      throw UserError(fmt::format("--root \"{}\" is not a folder", options.root));
    return root;
  }
  std::vector<std::filesystem::path> paths;
  paths.reserve(options.paths.size() + 1);
  for (const std::string& typed : options.paths) paths.push_back(openInput(typed));
  if (paths.empty()) paths.push_back(openInput("."));
  return workspace::findRoot(paths);
}

}  // namespace

CommandInput::CommandInput(const CommandOptions& options, SettingsProblems problems)
    : options_(options),
      shell_(shellNamed(options.shell)),
      project_(*keepUntilExit(std::make_unique<features::Project>(chooseRoot(options), options.userSettings()))) {
  if (problems == SettingsProblems::ArePrinted && !project_.settings().problems.empty())
    printFindings(project_.settings().problems);
  if (options.paths.empty()) {
    // Where --root names a folder that does not hold the current one, all of the root is meant.
    if (const std::string here = pathFromRoot("."); isWithin(here, ".")) target_.paths = {here};
    return;
  }
  target_.paths.clear();
  for (const std::string& typed : options.paths) target_.paths.push_back(pathFromRoot(typed));
}

std::string CommandInput::pathFromRoot(const std::string& typed) const {
  return relativePath(openInput(typed), project_.workspace().root());
}

features::ReportChoice CommandInput::reports() const {
  features::ReportChoice choice{.paths = target_.paths};
  if (options_.reportGlobs.empty()) {
    choice.globs = project_.settings().reportGlobs;
    return choice;
  }
  const std::string here = relativePath(std::filesystem::current_path(), project_.workspace().root());
  // From outside the project, or with `--root`, a glob may as well be meant from the root.
  const bool mayBeFromRoot = here != "." && (!options_.root.empty() || !isWithin(here, "."));
  for (const std::string& glob : options_.reportGlobs) {
    choice.globs.push_back(joinPath(here, glob));
    if (mayBeFromRoot && choice.globs.back() != joinPath(".", glob)) choice.globs.push_back(joinPath(".", glob));
  }
  return choice;
}

const features::Flows& CommandInput::askForFlows() const {
  endsAfterAnalysis = std::ranges::all_of(target_.paths, workspace::isJavaFile);
  return keepUntilExit(
      ask("Reading the sources", [&] { return features::getFlows(project_, target_, options_.selectors); }));
}

TestRunData CommandInput::askForLastRun(const features::Flows& flows, const features::ReportChoice& choice) const {
  return ask("Reading the reports", [&] { return features::getLastRun(flows, choice); });
}

const history::History* CommandInput::askForHistory(const features::Flows& flows) const {
  if (options_.historyFolders.empty()) return nullptr;
  for (const std::string& typed : options_.historyFolders)
    if (workspace::isJavaFile(typed))
      throw UserError(fmt::format("--history takes folders of reports; put \"{}\" before it", typed));
  const history::History& history = keepUntilExit(
      ask("Reading the runs", [&] { return features::getHistory(project_, flows, options_.historyFolders); }));
  // These are warnings about reports, which `check` does not explain.
  const TestRunData warnings{.diagnostics = history.diagnostics};
  if (options_.format != "json") printFindings({}, &warnings);
  return &history;
}

void CommandInput::printFindings(std::vector<Diagnostic> diagnostics, const TestRunData* run) const {
  printDiagnostics(view(Analysis{.diagnostics = std::move(diagnostics)}, run));
}

std::string CommandInput::lineOf(const launch::ProgramCall& call) const {
  const std::filesystem::path folder = project_.workspace().root() / toNativePath(call.folder);
  return commandLine(shell_, call, relativePath(folder.lexically_normal(), std::filesystem::current_path()));
}

render::View CommandInput::view(const Analysis& analysis, const TestRunData* run) const {
  const std::filesystem::path& root = project_.workspace().root();
  const std::filesystem::path here = openInput(".");
  const auto locate = [root, here, folder = relativePath(here, root)](std::string_view file) {
    if (isWithin(file, folder) && file != folder)
      return std::string(file.substr(folder == "." ? 0 : folder.size() + 1));
    const std::filesystem::path path = (root / toNativePath(file)).lexically_normal();
    const std::string relative = relativePath(path, here);
    return relative.starts_with("../../../") ? toUtf8(path) : relative;
  };
  constexpr size_t mostNames = 3;
  return {.analysis = analysis,
          .run = run,
          .readSource = project_.workspace().textSource(),
          .title = features::titleOf(project_.root(), target_.paths, mostNames),
          .sourceUrl = options_.sourceUrl,
          .locate = locate,
          .root = project_.root(),
          .buildArguments = project_.settings().buildArguments,
          .lineOfCommand = [this](std::string folder, std::vector<std::string> words) {
            return lineOf({std::move(folder), std::move(words)});
          }};
}

}  // namespace afv::cli
