// Gives a long path the prefix that Windows needs. Other systems need nothing.

#include "support/long_paths.hpp"

#ifdef _WIN32

#include <uv.h>  // Brings windows.h, in the order that Asio needs.

#include <string>

namespace afv {

std::filesystem::path ofAnyLength(std::filesystem::path path) {
  // A folder must leave room for a file name of 12 characters.
  constexpr size_t longestPlain = MAX_PATH - 13;
  if (path.is_absolute() && path.native().size() <= longestPlain) return path;
  // Behind the prefix, Windows no longer resolves `.`, `..` and `/`. This call does, at any length.
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
  if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return path;
  if (full.size() <= longestPlain) return full;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

}  // namespace afv

#endif
