// Parses one pom, and indexes the parts that many other poms look things up in.

#include "build/repository/pom_file.hpp"

#include <algorithm>
#include <functional>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

std::string_view rootNameOf(PomFile::Use use) { return use == PomFile::Use::Settings ? "settings" : "project"; }

bool isWantedInPom(PomFile::Use use, std::string_view parent, std::string_view name) {
  if (parent != "project" && parent != "profile") return true;
  return name != "developers" && name != "contributors" && name != "mailingLists" && name != "licenses" &&
         name != "reporting" && (name != "build" || use != PomFile::Use::Library);
}

}  // namespace

PomSection::PomSection(const PomFile& owner, const XmlElement& element)
    : file(owner), node(element), build(node.child("build")), properties(node.child("properties")) {
  if (node != file.root) profileId_ = node.child("id") ? textOf(node, "id") : "default";
  for (const bool isManaged : {false, true})
    for (const XmlElement& plugin : (isManaged ? build.child("pluginManagement") : build).child("plugins"))
      plugins.push_back({textOf(plugin, "artifactId"), &plugin, isManaged});
}

const XmlElement* PomSection::findProperty(const HashedName& name) const {
  if (properties.size() == 0) return nullptr;
  const auto& byName = propertiesByName_.get([&](auto& index) {
    index.reserve(properties.size());
    for (const XmlElement& property : properties) index[property.name()] = &property;
  });
  const auto found = byName.find(name.text, name.hash);
  return found == byName.end() ? nullptr : found->second;
}

const PomSection::Management& PomSection::management() const {
  return management_.get([&](Management& index) {
    const XmlElement& entries = node.child("dependencyManagement").child("dependencies");
    index.byName.reserve(entries.size());
    for (const XmlElement& entry : entries) {
      const std::string_view name = textOf(entry, "artifactId");
      if (textOf(entry, "scope") == "import")
        index.imports.push_back(&entry);
      else if (contains(name, "${"))
        index.withComputedName.push_back(&entry);
      else
        index.byName[name].push_back(&entry);
    }
  });
}

// The workspace has decoded the project's own files already.
PomFile::PomFile(std::string filePath, FileText file, Use use)
    : path(std::move(filePath)),
      text_(isInProject() ? file.text : std::string()),
      tree_(std::move(file.text), isInProject() ? XmlTree::Encoding::Utf8 : XmlTree::Encoding::AsDeclared,
            rootNameOf(use), std::bind_front(isWantedInPom, use)) {
  root = tree_.root();
  if (tree_.faultOffset) {
    problem = "it is not well-formed XML";
    if (isInProject()) problemSpan = spanAt(*tree_.faultOffset, 1);
  } else if (!root) {
    problem = file.ok() ? "it has no <" + std::string(rootNameOf(use)) + '>' : file.problem;
  } else {
    sections.emplace_back(*this, root);
    for (const XmlElement& profile : root.child("profiles"))
      if (profile.name() == "profile") sections.emplace_back(*this, profile);
  }
}

bool PomFile::isInProject() const { return !isAbsolute(path); }

BuildPlace PomFile::placeOf(const XmlElement& element) const {
  if (!isInProject() || !element) return {};
  return {path, spanAt(element.offset(), element.name().size())};
}

Span PomFile::spanAt(size_t offset, size_t length) const {
  const std::vector<size_t>& starts = lineStarts_.get([&](std::vector<size_t>& found) {
    found.push_back(0);
    const char lineEnd = contains(text_, "\n") ? '\n' : '\r';
    for (size_t end = text_.find(lineEnd); end != std::string::npos; end = text_.find(lineEnd, end + 1))
      found.push_back(end + 1);
  });
  const size_t at = std::min(offset, text_.size());
  const auto line = static_cast<uint32_t>(std::ranges::upper_bound(starts, at) - starts.begin());
  const std::string_view before = std::string_view(text_).substr(starts[line - 1], at - starts[line - 1]);
  const auto column = static_cast<uint32_t>(utf16Length(validUtf8(withoutByteOrderMark(before))) + 1);
  return {line, column, line, column + static_cast<uint32_t>(length)};
}

}  // namespace afv::build
