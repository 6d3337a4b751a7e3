#pragma once

// Small changes to the annotations and imports of a Java file, which leave all its other text as it is.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/java/source_text.hpp"
#include "model/diagnostic.hpp"

namespace afv::java {

/// As `names = "a"` or `names = {"a", "b"}`. The strings must need no escapes.
std::string attributeText(std::string_view attribute, std::span<const std::string_view> strings);

class SourceEdits {
 public:
  explicit SourceEdits(std::string_view written) : source_(written) {}

  /// Adds strings to an attribute that is a list of them. `name` covers the annotation's `@` and name.
  void addToAttribute(Span name, std::string_view attribute, std::span<const std::string_view> strings);
  /// Puts an annotation before the one at `within`, or before the modifiers of the name there.
  void addAnnotation(Span within, std::string_view annotation);
  /// Does nothing if the file imports the type already.
  void addImport(std::string_view type);

  /// Sorted. None if one of them could not be made.
  std::vector<SourceEdit> take();

 private:
  void insert(size_t offset, std::string text);
  std::string_view lineEnd() const;

  SourceText source_;
  std::vector<SourceEdit> edits_;
  bool hasFailed_ = false;
};

}  // namespace afv::java
