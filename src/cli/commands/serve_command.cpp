// `serve`: starts the language server on standard input and output.
#include <fmt/core.h>

#include <filesystem>
#include <iostream>

#ifdef __linux__
#include <sys/prctl.h>
#endif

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
#ifdef __linux__
  // The allocator's huge pages speed up a short command, but a server would hold a third more memory all day.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
#endif
  // Another thread writes, so reading must not flush.
  std::cin.tie(nullptr);
  return server::serve(std::cin, std::cout, settings);
}

}  // namespace afv::cli
