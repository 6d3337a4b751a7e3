// Takes this machine's paths out of text that gets shared.

#include "render/local_paths.hpp"

#include <array>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Replaces `path` wherever it is whole: not the start or end of a longer name.
std::string replacePath(std::string_view text, std::string_view path, std::string_view replacement) {
  const auto endsPath = [&](size_t at) {
    return at >= text.size() || std::string_view("/\\ \t\r\n\"'`,:;=()[]<>").find(text[at]) != std::string_view::npos;
  };
  std::string replaced;
  size_t done = 0;
  for (size_t at = text.find(path); at != std::string_view::npos; at = text.find(path, at + path.size())) {
    if ((at > 0 && !endsPath(at - 1)) || !endsPath(at + path.size())) continue;
    replaced.append(text.substr(done, at - done)).append(replacement);
    done = at + path.size();
  }
  return replaced.append(text.substr(done));
}

}  // namespace

std::string_view shareablePath(std::string_view path) {
  return path.starts_with("../") || toNativePath(path).has_root_path() ? fileNameOf(path) : path;
}

std::string shareableText(const View& view, std::string_view text) {
  std::string shareable(text);
  if (view.run)
    for (const std::string& glob : view.run->searchedGlobs)
      if (!glob.empty() && shareable.find(glob) != std::string::npos)
        shareable = replacePath(shareable, glob, shareablePath(glob));
  if (view.root.size() < 2) return shareable;
  const std::string asOnWindows = join(split(view.root, '/'), "\\");
  const std::string asInUrl = join(split(view.root, ' '), "%20");
  for (const std::string_view root : std::array<std::string_view, 3>{view.root, asOnWindows, asInUrl})
    shareable = replacePath(shareable, root, ".");
  return shareable;
}

}  // namespace afv::render
