#pragma once

// Finds where rows begin and end, so that pugixml can be given one at a time. A broken row then costs only itself, and
// no tree of a whole report is ever in memory.

#include <cstddef>
#include <optional>
#include <string_view>

namespace afv::results {

struct Tag {
  size_t start = 0;
  std::string_view name;
  bool closes = false;
};

class TagScanner {
 public:
  explicit TagScanner(std::string_view text) : text_(text) {}

  /// Passes over text, CDATA sections, comments and declarations.
  std::optional<Tag> next();

  /// Passes the tag that `next` just gave, with the text after it. Returns both.
  std::string_view takeTag(const Tag& tag);

  /// Passes the element that `next` just opened, and returns it. One that is not closed ends before the next of its
  /// kind, or with its `parent`.
  std::string_view takeElement(const Tag& tag, std::string_view parent);

 private:
  std::string_view text_;
  size_t at_ = 0;
};

/// Whether what `takeTag` gave is a whole element.
bool closesItself(std::string_view tag);

}  // namespace afv::results
