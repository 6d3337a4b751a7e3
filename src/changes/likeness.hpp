#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/span.hpp"
#include "support/text_source.hpp"

namespace afv::changes {

/// The body of a class or method, without its comments and layout.
struct Body {
  /// A hash for each two tokens that follow each other, sorted.
  std::vector<size_t> pairs;
  std::vector<size_t> pairsWithoutName;  ///< The same, with its own name taken out of its strings.
};

/// From 0 to 1, which is for bodies that differ at most in their own names. An empty body is like no other.
double likenessOf(const Body& one, const Body& other);

/// Reads each file of one side once, and each body.
class Bodies {
 public:
  explicit Bodies(TextSource read) : read_(std::move(read)) {}

  /// The block that follows the name of a class or method. It is empty if there is no source.
  const Body& blockAfter(const Location& name);

 private:
  struct File {
    std::string text;
    std::vector<std::string_view> lines;
    std::map<Span, Body> bodies;
  };

  TextSource read_;
  std::map<std::string_view, File> files_;
};

}  // namespace afv::changes
