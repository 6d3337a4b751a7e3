#pragma once

#include <deque>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/test_task.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"
#include "support/text_source.hpp"

namespace afv::build {

class PomFile;

/// The text of a child element; empty if there is none.
inline std::string_view textOf(pugi::xml_node element, const char* child) { return element.child_value(child); }

/// All the text of an element, even where comments divide it.
std::string wholeTextOf(pugi::xml_node element);

/// A `<project>` or one of its `<profile>`s, which have the same children.
class PomSection {
 public:
  /// The entries of `<dependencyManagement>`.
  struct Management {
    HashMap<std::string_view, std::vector<pugi::xml_node>> byName;
    std::vector<pugi::xml_node> withComputedName;
    std::vector<pugi::xml_node> imports;
  };

  PomSection(const PomFile& owner, pugi::xml_node element) : file(owner), node(element) {}

  /// The element that sets a property; null if there is none.
  pugi::xml_node findProperty(std::string_view name) const;
  const Management& management() const;
  /// Empty for the project.
  std::string_view profileId() const;

  const PomFile& file;
  const pugi::xml_node node;

 private:
  Lazy<HashMap<std::string_view, pugi::xml_node>> properties_;
  Lazy<Management> management_;
};

/// A pom.xml as it is written, or a settings.xml, whose profiles look the same. Any thread may read it.
class PomFile {
 public:
  /// A relative path is one within the project. Only such a file keeps its text, and so has places.
  PomFile(std::string filePath, FileText file, const char* rootName = "project");

  bool isInProject() const;
  /// Where the element's name is; nowhere if the file is outside the project.
  BuildPlace placeOf(pugi::xml_node element) const;

  std::string path;
  std::string problem;  ///< Why it cannot be used; empty if it can.
  Span problemSpan;
  pugi::xml_node root;
  std::deque<PomSection> sections;  ///< The root, and then its profiles. Empty if there is a problem.

 private:
  Span spanAt(ptrdiff_t offset, size_t length) const;

  std::string text_;
  Lazy<std::vector<size_t>> lineStarts_;
  pugi::xml_document document_;
};

}  // namespace afv::build
