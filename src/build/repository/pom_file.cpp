// Parses one pom, and indexes the parts that many other poms look things up in.

#include "build/repository/pom_file.hpp"

#include <algorithm>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {

std::string wholeTextOf(pugi::xml_node element) {
  std::string text = element.value();
  for (const pugi::xml_node child : element.children()) {
    if (child.type() == pugi::node_element) continue;
    if (!text.empty()) text += ' ';
    text += trim(child.value());
  }
  return text;
}

pugi::xml_node PomSection::findProperty(std::string_view name) const {
  const auto& properties = properties_.get([&](auto& index) {
    for (const pugi::xml_node property : node.child("properties")) index[property.name()] = property;
  });
  const auto found = properties.find(name);
  return found == properties.end() ? pugi::xml_node() : found->second;
}

const PomSection::Management& PomSection::management() const {
  return management_.get([&](Management& index) {
    for (const pugi::xml_node entry : node.child("dependencyManagement").child("dependencies")) {
      const std::string_view name = textOf(entry, "artifactId");
      if (textOf(entry, "scope") == "import")
        index.imports.push_back(entry);
      else if (contains(name, "${"))
        index.withComputedName.push_back(entry);
      else
        index.byName[name].push_back(entry);
    }
  });
}

std::string_view PomSection::profileId() const {
  if (node == file.root) return {};
  return node.child("id") ? textOf(node, "id") : "default";
}

PomFile::PomFile(std::string filePath, FileText file, const char* rootName)
    : path(std::move(filePath)), text_(std::move(file.text)) {
  constexpr unsigned flags =
      pugi::parse_escapes | pugi::parse_cdata | pugi::parse_trim_pcdata | pugi::parse_embed_pcdata;
  // The workspace has decoded the project's own files already.
  const pugi::xml_parse_result parsed =
      isInProject() ? document_.load_buffer(text_.data(), text_.size(), flags, pugi::encoding_utf8)
                    : document_.load_buffer_inplace(text_.data(), text_.size(), flags);
  if (!parsed && parsed.status != pugi::status_no_document_element) {
    problem = "it is not well-formed XML";
    if (isInProject()) problemSpan = spanAt(parsed.offset, 1);
  } else if (!document_.child(rootName)) {
    problem = file.ok() ? "it has no <" + std::string(rootName) + '>' : file.problem;
  } else {
    root = document_.child(rootName);
    sections.emplace_back(*this, root);
    for (const pugi::xml_node profile : root.child("profiles").children("profile"))
      sections.emplace_back(*this, profile);
  }
}

bool PomFile::isInProject() const { return !isAbsolute(path); }

BuildPlace PomFile::placeOf(pugi::xml_node element) const {
  if (!isInProject() || !element) return {};
  return {path, spanAt(element.offset_debug(), std::string_view(element.name()).size())};
}

Span PomFile::spanAt(ptrdiff_t offset, size_t length) const {
  const std::vector<size_t>& starts = lineStarts_.get([&](std::vector<size_t>& found) {
    found.push_back(0);
    const char lineEnd = contains(text_, "\n") ? '\n' : '\r';
    for (size_t end = text_.find(lineEnd); end != std::string::npos; end = text_.find(lineEnd, end + 1))
      found.push_back(end + 1);
  });
  const size_t at = std::min(static_cast<size_t>(std::max<ptrdiff_t>(offset, 0)), text_.size());
  const auto line = static_cast<uint32_t>(std::ranges::upper_bound(starts, at) - starts.begin());
  const std::string_view before = std::string_view(text_).substr(starts[line - 1], at - starts[line - 1]);
  const auto column = static_cast<uint32_t>(utf16Length(validUtf8(withoutByteOrderMark(before))) + 1);
  return {line, column, line, column + static_cast<uint32_t>(length)};
}

}  // namespace afv::build
