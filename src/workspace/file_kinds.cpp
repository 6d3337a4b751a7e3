// Tells files apart by their names, and suite files by their root element.

#include "workspace/file_kinds.hpp"

#include <algorithm>
#include <pugixml.hpp>

#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/yaml_file.hpp"

namespace afv::workspace {
namespace {

struct Ending {
  std::string_view text;
  FileKind kind;
};

constexpr auto endings = std::to_array<Ending>({
    {".java", FileKind::Java},
    {".xml", FileKind::Xml},
    {".XML", FileKind::Xml},
    {".kt", FileKind::OtherSource},
    {".groovy", FileKind::OtherSource},
    {".scala", FileKind::OtherSource},
});

FileKind kindByEnding(std::string_view name) {
  for (const Ending& ending : endings)
    if (name.ends_with(ending.text)) return ending.kind;
  return FileKind::Other;
}

struct RootElement {
  bool isSuite = false;
  bool exists = false;
  bool hasContent = false;  ///< If not, and the text was cut short, its name may be cut short too.
  size_t offset = 0;
};

RootElement rootElementOf(std::string_view xml) {
  pugi::xml_document document;
  document.load_buffer(xml.data(), xml.size(), pugi::parse_minimal, pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  return {.isSuite = std::string_view(root.name()) == "suite",
          .exists = !root.empty(),
          .hasContent = root.first_attribute() || root.first_child(),
          .offset = static_cast<size_t>(root.offset_debug())};
}

/// For XML whose root element cannot be found, as after a merge marker or in an empty file.
bool isDamagedSuite(std::string_view path, std::string_view text) {
  if (trim(text).empty()) return fileNameOf(path).starts_with("testng");
  return text.find("<suite ", text.find("<<<<<<<")) != std::string_view::npos;
}

}  // namespace

FileKind kindOfFile(std::string_view folder, std::string_view name) {
  if (std::ranges::count(buildFileNames, name) > 0) return FileKind::Build;
  const FileKind kind = kindByEnding(name);
  if (kind != FileKind::Other) return kind;
  return name == junitSettingsName || folder.ends_with("META-INF/services") ? FileKind::Service : kind;
}

BuildTool toolOfBuildFile(std::string_view path) { return isXmlFile(path) ? BuildTool::Maven : BuildTool::Gradle; }

std::string_view buildFileIn(const FileTree& tree, std::string_view folder) {
  for (const std::string_view name : buildFileNames)
    if (tree.kindOf(joinPath(folder, name))) return name;
  return {};
}

bool isJavaFile(std::string_view path) { return kindByEnding(path) == FileKind::Java; }

bool isXmlFile(std::string_view path) { return kindByEnding(path) == FileKind::Xml; }

bool mayBeSuiteFile(std::string_view path) { return isXmlFile(path) || isYamlFile(path); }

std::optional<size_t> findSuiteElement(std::string_view xml) {
  const RootElement root = rootElementOf(xml);
  if (!root.isSuite) return {};
  return root.offset;
}

bool isSuiteFile(const FileTree& tree, std::string_view path) {
  // TestNG writes this file itself, for a rerun of an old build.
  if (fileNameOf(path) == "testng-failed.xml") return false;
  // A Maven archetype makes suites of these, and they need not be XML before that.
  if (contains(path, "archetype-resources/")) return false;
  for (const size_t size : {size_t{2} << 10U, size_t{256} << 10U}) {
    const FileText start = tree.read(path, size);
    if (const RootElement root = rootElementOf(start.text); root.hasContent || start.text.size() < size)
      return root.exists ? root.isSuite : start.ok() && isDamagedSuite(path, start.text);
  }
  return false;
}

}  // namespace afv::workspace
