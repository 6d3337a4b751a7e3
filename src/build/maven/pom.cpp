// Reads a pom.xml with its parents, profiles and properties, as Maven's model builder does.

#include "build/maven/pom.hpp"

#include <algorithm>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr size_t longestPomValue = size_t{1} << 20U;

bool isActivatedByProperty(pugi::xml_node condition, const MavenOptions& options) {
  const std::string_view name = textOf(condition, "name");
  const std::string_view value = textOf(condition, "value");
  if (name.starts_with('!')) return !options.properties.contains(name.substr(1));
  const auto given = options.properties.find(name);
  const bool isGiven = given != options.properties.end();
  if (value.starts_with('!')) return !isGiven || given->second != value.substr(1);
  return isGiven && (value.empty() || given->second == value);
}

void chooseProfiles(Pom& pom) {
  std::vector<pugi::xml_node> defaults;
  for (const pugi::xml_node profile : pom.project.child("profiles").children("profile")) {
    const auto isNamed = [&](const char* prefix) {
      return std::ranges::count(pom.options->profiles, std::string(prefix) + profile.child_value("id")) > 0;
    };
    if (isNamed("!") || isNamed("-")) continue;
    const pugi::xml_node activation = profile.child("activation");
    const pugi::xml_node property = activation.child("property");
    const bool propertyFits = property && isActivatedByProperty(property, *pom.options);
    const bool needsMachine = activation.child("jdk") || activation.child("os") || activation.child("file");
    if (isNamed("") || (propertyFits && !needsMachine))
      pom.sections.push_back(profile);
    else if (textOf(activation, "activeByDefault") == "true")
      defaults.push_back(profile);
    else if (needsMachine && (!property || propertyFits))
      pom.machineProfiles.push_back(profile);
  }
  if (pom.sections.empty()) pom.sections = defaults;
  std::ranges::reverse(pom.sections);
  pom.sections.push_back(pom.project);
}

/// What `find` gives for the first section that has it. Nothing, if a profile that may be active says otherwise.
std::optional<std::string_view> findStated(const Pom& start, const auto& find) {
  std::vector<std::string_view> possible;
  for (const Pom* pom = &start; pom; pom = pom->parent) {
    for (const pugi::xml_node profile : pom->machineProfiles)
      if (const pugi::xml_node found = find(profile)) possible.emplace_back(found.child_value());
    for (const pugi::xml_node section : pom->sections) {
      const pugi::xml_node found = find(section);
      if (!found) continue;
      const std::string_view value = found.child_value();
      if (std::ranges::all_of(possible, [&](std::string_view other) { return other == value; })) return value;
      return std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> propertyOf(const Pom& pom, const std::string& name) {
  if (name == "basedir" || name == "project.basedir") return ".";
  if (name == "project.artifactId") return textOf(pom.project, "artifactId");
  if (name == "project.build.directory")
    return findStated(pom, [](pugi::xml_node in) { return in.child("build").child("directory"); }).value_or("target");
  if (const auto given = pom.options->properties.find(name); given != pom.options->properties.end())
    return given->second;
  return findStated(pom, [&](pugi::xml_node section) { return section.child("properties").child(name.c_str()); });
}

std::string pomAt(std::string_view folder, std::string_view fileOrFolder) {
  const std::string path = joinPath(folder, fileOrFolder);
  return path.ends_with(".xml") ? path : joinPath(path, "pom.xml");
}

bool isParentOf(const Pom& candidate, const Pom& child) {
  for (const Pom* ancestor = &candidate; ancestor; ancestor = ancestor->parent)
    if (ancestor == &child) return false;
  const pugi::xml_node wanted = child.project.child("parent");
  const std::string_view version = textOf(candidate.project, "version");
  const std::string_view wantedVersion = textOf(wanted, "version");
  const bool isOtherVersion = !version.empty() && !wantedVersion.empty() && version != wantedVersion &&
                              !contains(version, "${") && !contains(wantedVersion, "${");
  return textOf(candidate.project, "artifactId") == textOf(wanted, "artifactId") && !isOtherVersion;
}

Span spanAt(std::string_view text, ptrdiff_t offset, size_t length) {
  const std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(text.substr(0, offset + 1)));
  const auto line = static_cast<uint32_t>(lines.size());
  const auto column = static_cast<uint32_t>(utf16Length(validUtf8(lines.back())));
  return {line, column, line, column + static_cast<uint32_t>(length)};
}

}  // namespace

std::optional<std::string> Pom::resolve(std::string_view written) const {
  std::string value(written);
  for (size_t step = 0; step < deepestNesting && value.size() < longestPomValue; ++step) {
    const size_t start = value.find("${");
    const size_t end = value.find('}', start);
    if (end == std::string::npos) return value;
    const auto property = propertyOf(*this, value.substr(start + 2, end - start - 2));
    if (!property) break;
    value.replace(start, end - start + 1, *property);
  }
  return std::nullopt;
}

std::string Pom::versionOf(std::string_view group, std::string_view artifact) const {
  bool isDeclared = false;
  const auto versionIn = [&](pugi::xml_node owner) {
    for (const pugi::xml_node dependency : owner.child("dependencies").children()) {
      if (textOf(dependency, "artifactId") != artifact || textOf(dependency, "groupId") != group) continue;
      const pugi::xml_node version = dependency.child("version");
      isDeclared = isDeclared || version;
      return version;
    }
    return pugi::xml_node();
  };
  auto version = findStated(*this, versionIn);
  if (!isDeclared)
    version = findStated(*this, [&](pugi::xml_node in) { return versionIn(in.child("dependencyManagement")); });
  return resolve(version.value_or("")).value_or("");
}

std::vector<std::string> Pom::modules() const {
  std::vector<std::string> paths;
  for (const pugi::xml_node section : sections)
    for (const pugi::xml_node module : section.child("modules").children("module"))
      paths.push_back(pomAt(folderOf(path), module.child_value()));
  return paths;
}

Span Pom::nameSpanOf(pugi::xml_node element) const {
  return spanAt(text, element.offset_debug(), std::string_view(element.name()).size());
}

const Pom* Poms::load(const std::string& path) {
  if (!isWithin(path, ".") || depth_ >= deepestNesting) return nullptr;
  const auto [entry, isNew] = poms_.try_emplace(path);
  if (!isNew) return entry->second.get();

  FileText file = read_(path);
  auto pom = std::make_unique<Pom>();
  pom->path = path;
  pom->text = std::move(file.text);
  pom->options = &options_;
  constexpr unsigned flags =
      pugi::parse_escapes | pugi::parse_cdata | pugi::parse_trim_pcdata | pugi::parse_embed_pcdata;
  const pugi::xml_parse_result parsed = pom->document.load_buffer(pom->text.data(), pom->text.size(), flags);
  pom->project = pom->document.child("project");
  if (!parsed || !pom->project) {
    Failure& failure = failures_[path] = {file.problem.empty() ? "it has no <project>" : file.problem};
    if (!parsed && parsed.status != pugi::status_no_document_element)
      failure = {"it is not well-formed XML", spanAt(pom->text, parsed.offset, 1)};
    return nullptr;
  }
  chooseProfiles(*pom);
  entry->second = std::move(pom);
  ++depth_;
  entry->second->parent = findParent(*entry->second);
  --depth_;
  return entry->second.get();
}

const Poms::Failure* Poms::failureOf(const std::string& path) const {
  const auto found = failures_.find(path);
  return found == failures_.end() ? nullptr : &found->second;
}

const Pom* Poms::findParent(const Pom& pom) {
  const pugi::xml_node parent = pom.project.child("parent");
  if (!parent) return nullptr;
  std::string_view folder = folderOf(pom.path);
  if (const std::string_view relative = textOf(parent, "relativePath"); !relative.empty()) {
    const Pom* named = load(pomAt(folder, relative));
    if (named && isParentOf(*named, pom)) return named;
  }
  // Maven also finds a parent among the modules of the build, which in practice means further up.
  while (folder != "." && !folder.empty()) {
    folder = folderOf(folder);
    const Pom* above = load(joinPath(folder, "pom.xml"));
    if (above && isParentOf(*above, pom)) return above;
  }
  return nullptr;
}

}  // namespace afv::build
