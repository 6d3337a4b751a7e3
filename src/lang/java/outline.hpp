#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/java/source_text.hpp"

namespace afv::java {

/// What a glance at a file tells: enough to know whether it must be parsed. Most files of a project need not be.
struct Outline {
  std::string package;
  /// It holds one of the marker words, or something that a glance cannot judge.
  bool isMarked = false;
  /// For an unmarked file: hashes of the simple names that it may use as a supertype or an annotation.
  std::vector<size_t> mentions;
};

Outline outlineOf(SourceText& source, std::span<const std::string_view> markers);

}  // namespace afv::java
