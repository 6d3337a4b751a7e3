#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/maven_options.hpp"
#include "build/repository/pom_file.hpp"
#include "model/span.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// A pom.xml, linked to its parent if that lies within the root.
struct Pom {
  std::string path;
  std::string text;
  pugi::xml_document document;
  pugi::xml_node project;
  const Pom* parent = nullptr;
  const MavenOptions* options = nullptr;
  std::vector<pugi::xml_node> sections;         ///< The active profiles and then the project: the first to speak wins.
  std::vector<pugi::xml_node> machineProfiles;  ///< Those that the JDK, the system or a file may activate.

  /// The text with its `${properties}` filled in, or nothing if one is not known. Folders are relative to the pom's.
  std::optional<std::string> resolve(std::string_view written) const;
  /// The version of a dependency, from its declaration or from dependencyManagement; empty if it is not known.
  std::string versionOf(std::string_view group, std::string_view artifact) const;
  /// The paths of the poms that `<modules>` lists.
  std::vector<std::string> modules() const;
  Span nameSpanOf(pugi::xml_node element) const;
};

/// Reads each pom once.
class Poms {
 public:
  struct Failure {
    std::string cause;
    Span span;
  };

  explicit Poms(TextSource read, MavenOptions options = {}) : read_(std::move(read)), options_(std::move(options)) {}

  /// Null if the file is missing or is no pom.
  const Pom* load(const std::string& path);
  /// Why `load` gave null; null if it did not try.
  const Failure* failureOf(const std::string& path) const;

 private:
  const Pom* findParent(const Pom& pom);

  TextSource read_;
  MavenOptions options_;
  std::map<std::string, std::unique_ptr<Pom>> poms_;
  std::map<std::string, Failure> failures_;
  size_t depth_ = 0;
};

}  // namespace afv::build
