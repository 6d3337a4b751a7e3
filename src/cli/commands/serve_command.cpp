// `serve`: starts the language server on standard input and output.
#include <fmt/core.h>

#include <filesystem>
#include <iostream>

#include "cli/allocator.hpp"
#include "cli/commands/commands.hpp"
#include "features/user_settings.hpp"
#include "server/protocol/uri.hpp"
#include "server/server.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"

namespace afv::cli {

int serveCommand(const CommandOptions& options) {
  server::ServerSettings settings{.user = options.userSettings()};
  features::requireValid(settings.user);
  if (!options.root.empty()) {
    // Links stay unresolved, because the editor names files by the way it opened them.
    std::error_code error;
    const std::filesystem::path root = std::filesystem::absolute(toNativePath(options.root), error).lexically_normal();
    const std::optional<std::string> path = server::pathOfUri(server::uriOfPath(toUtf8(root)));
    if (!path || !std::filesystem::is_directory(root, error))
      throw UserError(fmt::format("--root \"{}\" is not a folder", options.root));
    settings.root = *path;
  }
  if (preferLittleMemory) preferLittleMemory();
  // Another thread writes, so reading must not flush.
  std::cin.tie(nullptr);
  return server::serve(std::cin, std::cout, settings);
}

}  // namespace afv::cli
