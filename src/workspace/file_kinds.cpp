// Tells files apart by their names, and suite files by their root element.

#include "workspace/file_kinds.hpp"

#include <pugixml.hpp>

namespace afv::workspace {

bool isJavaFile(std::string_view path) { return path.ends_with(".java"); }

bool isXmlFile(std::string_view path) { return path.ends_with(".xml") || path.ends_with(".XML"); }

std::optional<size_t> findSuiteElement(std::string_view xml) {
  pugi::xml_document document;
  document.load_buffer(xml.data(), xml.size(), pugi::parse_minimal, pugi::encoding_utf8);
  const pugi::xml_node root = document.document_element();
  if (std::string_view(root.name()) != "suite") return {};
  return static_cast<size_t>(root.offset_debug());
}

}  // namespace afv::workspace
