#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/xml_tree.hpp"
#include "model/test_task.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"
#include "support/text_source.hpp"

namespace afv::build {

class PomFile;

/// A name with its hash, as one is mostly looked up in many sections.
struct HashedName {
  explicit HashedName(std::string_view name) : text(name), hash(Hash<std::string_view>()(name)) {}

  std::string_view text;
  size_t hash;
};

/// A `<project>` or one of its `<profile>`s, which have the same children.
class PomSection {
 public:
  /// The entries of `<dependencyManagement>`.
  struct Management {
    HashMap<std::string_view, std::vector<const XmlElement*>> byName;
    std::vector<const XmlElement*> withComputedName;
    std::vector<const XmlElement*> imports;
  };

  struct ListedPlugin {
    std::string_view name;
    const XmlElement* element = nullptr;
    bool isManaged = false;  ///< It stands in `<pluginManagement>`.
  };

  PomSection(const PomFile& owner, const XmlElement& element);

  /// The element that sets a property; null if there is none.
  const XmlElement* findProperty(const HashedName& name) const;
  const Management& management() const;
  /// Empty for the project.
  std::string_view profileId() const { return profileId_; }

  const PomFile& file;
  const XmlElement& node;
  const XmlElement& build;
  const XmlElement& properties;
  std::vector<ListedPlugin> plugins;

 private:
  std::string_view profileId_;
  Lazy<HashMap<std::string_view, const XmlElement*>> propertiesByName_;
  Lazy<Management> management_;
};

/// A pom.xml as it is written, or a settings.xml, whose profiles look the same. Any thread may read it.
class PomFile {
 public:
  enum class Use : uint8_t {
    Module,   ///< Of the project, or a parent of one.
    Library,  ///< How it is built does not matter, and is left out.
    Settings,
  };

  /// A relative path is one within the project. Only such a file keeps its text, and so has places.
  PomFile(std::string filePath, FileText file, Use use = Use::Module);

  bool isInProject() const;
  /// Where the element's name is; nowhere if the file is outside the project.
  BuildPlace placeOf(const XmlElement& element) const;

  std::string path;
  std::string problem;  ///< Why it cannot be used; empty if it can.
  Span problemSpan;
  XmlElement root;
  std::deque<PomSection> sections;  ///< The root, and then its profiles. Empty if there is a problem.

 private:
  Span spanAt(size_t offset, size_t length) const;

  std::string text_;
  Lazy<std::vector<size_t>> lineStarts_;
  XmlTree tree_;
};

}  // namespace afv::build
