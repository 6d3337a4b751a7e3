// Backs the inputs of planning with the real disk and a temporary folder.
#include "launch/local_machine.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"

namespace afv::launch {

namespace fs = std::filesystem;

LocalMachine::~LocalMachine() {
  std::error_code ignored;
  if (!folder_.empty()) fs::remove_all(toNativePath(folder_), ignored);
}

PlanningInputs LocalMachine::inputs(const workspace::Workspace& workspace) {
  const auto isExecutable = [&workspace](std::string_view path) {
    std::error_code ignored;
    const fs::perms rights = fs::status(ofAnyLength(workspace.root() / toNativePath(path)), ignored).permissions();
    return (rights & fs::perms::owner_exec) != fs::perms::none;
  };
  return {.read = workspace.textSource(),
          .isExecutable = isExecutable,
          .store = [this](std::string_view name, std::string_view bytes) { return store(name, bytes); },
          .root = toUtf8(workspace.root()),
          .isWindows = fs::path::preferred_separator == '\\'};
}

std::string LocalMachine::store(std::string_view name, std::string_view bytes) {
  if (folder_.empty()) folder_ = makePrivateFolder();
  const fs::path file = toNativePath(folder_) / toNativePath(name);
  std::error_code ignored;
  fs::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file, std::ios::binary) << bytes).flush())
    throw UserError(fmt::format("cannot write \"{}\"", toUtf8(file)));
  return toUtf8(file);
}

}  // namespace afv::launch
