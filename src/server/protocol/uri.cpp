// Converts between `file:` URIs, which editors spell in many ways, and absolute paths.
#include "server/protocol/uri.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <filesystem>
#include <vector>

#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::server {
namespace {

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    unsigned byte = 0;
    const char* const digits = text.data() + at + 1;
    const bool isEscape =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    decoded += isEscape ? static_cast<char>(byte) : text[at];
    if (isEscape) at += 2;
  }
  return decoded;
}

bool isDrive(std::string_view name) {
  return name.size() == 2 && std::isalpha(static_cast<unsigned char>(name[0])) && name[1] == ':';
}

std::vector<std::string_view> namesOf(std::string_view path) {
  std::vector<std::string_view> names;
  for (const std::string_view name : split(path, '/')) {
    if (name == ".." && !names.empty()) names.pop_back();
    if (!name.empty() && name != "." && name != "..") names.push_back(name);
  }
  return names;
}

}  // namespace

std::optional<std::string> pathOfUri(std::string_view uri, bool isWindows) {
  constexpr std::string_view scheme = "file:";
  if (!equalsIgnoringCase(uri.substr(0, scheme.size()), scheme)) return {};
  std::string text = percentDecoded(uri.substr(scheme.size()));
  if (isWindows) std::ranges::replace(text, '\\', '/');
  if (!text.starts_with('/') || contains(text, std::string_view("\0", 1)) || !isValidUtf8(text)) return {};
  // Unless a drive follows, Windows takes it for the host of a share, as in \\localhost\c$.
  constexpr std::string_view localhost = "//localhost/";
  if (text.starts_with(localhost) && (!isWindows || isDrive(text.substr(localhost.size(), 2))))
    text.erase(0, localhost.size() - 1);

  // Java writes a share as file:////host/share.
  const size_t slashes = std::min(text.find_first_not_of('/'), text.size());
  const std::vector<std::string_view> names = namesOf(text);
  std::string path = join(names, "/");
  if (isWindows && !names.empty() && isDrive(names[0])) {
    path[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(path[0])));
    return names.size() == 1 ? path + '/' : path;
  }
  if (isWindows && (slashes == 2 || slashes > 3)) return "//" + path;
  if (slashes == 2) return {};
  return '/' + path;
}

std::string uriOfPath(std::string_view path) {
  std::string uri = "file:";
  if (!path.starts_with("//")) uri += path.starts_with('/') ? "//" : "///";
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool isPlain = (byte < 0x80 && std::isalnum(byte)) || contains("/-._~:", std::string_view(&letter, 1));
    uri += isPlain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

std::string spellAsOnDisk(std::string_view path) {
  std::string spelt = toUtf8(toNativePath(path).root_path());
  for (const std::string_view name : namesOf(path.substr(spelt.size()))) {
    std::string found;
    listFolder(spelt, [&](std::string_view entry, EntryKind) {
      if (found != name && equalsIgnoringCase(entry, name)) found = entry;
    });
    spelt.append(spelt.ends_with('/') ? "" : "/").append(found.empty() ? name : found);
  }
  return spelt;
}

}  // namespace afv::server
