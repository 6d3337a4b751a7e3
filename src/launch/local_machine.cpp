// Backs the inputs of planning with the real disk and with temporary folders.
#include "launch/local_machine.hpp"

#include <fmt/core.h>

#include <fstream>
#include <utility>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"

namespace afv::launch {

namespace fs = std::filesystem;

LocalMachine::LocalMachine(const workspace::Workspace& workspace, SuiteAnalyser analyseSuites)
    : workspace_(workspace), analyseSuites_(std::move(analyseSuites)) {}

LocalMachine::~LocalMachine() {
  std::error_code ignored;
  for (const fs::path& folder : folders_) fs::remove_all(folder, ignored);
}

PlanningInputs LocalMachine::inputs(std::vector<std::string> buildArguments) {
  const auto isExecutable = [this](std::string_view path) {
    std::error_code ignored;
    const fs::perms rights = fs::status(workspace_.root() / toNativePath(path), ignored).permissions();
    return (rights & fs::perms::owner_exec) != fs::perms::none;
  };
  return {.read = workspace_.textSource(),
          .analyseSuites = analyseSuites_,
          .isExecutable = isExecutable,
          .store = [this](std::string_view name, std::string_view text) { return store(name, text); },
          .root = toUtf8(workspace_.root()),
          .isWindows = fs::path::preferred_separator == '\\',
          .buildArguments = std::move(buildArguments)};
}

std::string LocalMachine::store(std::string_view name, std::string_view text) {
  const fs::path file = folders_.emplace_back(toNativePath(makePrivateFolder())) / toNativePath(name);
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file, std::ios::binary) << text).flush())
    throw UserError(fmt::format("cannot write \"{}\"", toUtf8(file)));
  return toUtf8(file);
}

}  // namespace afv::launch
