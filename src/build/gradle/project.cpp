// Gathers the statements that apply to one Gradle project, from its own script and from those around it.

#include "build/gradle/project.hpp"

#include <algorithm>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// From the build's folder down to the project's.
std::vector<std::string_view> foldersDownTo(const GradleProject& project) {
  std::vector<std::string_view> folders = {project.folder};
  while (folders.back() != project.buildFolder) folders.push_back(folderOf(folders.back()));
  std::ranges::reverse(folders);
  return folders;
}

std::string withLeadingColon(std::string_view path) { return (path.starts_with(':') ? "" : ":") + std::string(path); }

bool isAddressedTo(const GradleProject& project, const Statement& statement, bool isFromAbove) {
  const Token& first = statement.tokens[0];
  return first.is("allprojects") || (first.is("subprojects") && isFromAbove) ||
         (first.is("project") && !statement.body.empty() && firstString(statement.tokens) == project.path);
}

}  // namespace

GradleProject GradleScripts::load(std::string_view folder) {
  GradleProject project{.folder = std::string(folder), .buildFolder = std::string(folder)};
  readSettings(project);
  project.catalog = &file(joinPath(project.buildFolder, "gradle/libs.versions.toml")).catalog;

  const std::vector<std::string_view> folders = foldersDownTo(project);
  std::string buildFolderFromHere = ".";
  for (size_t level = 1; level < folders.size(); ++level) buildFolderFromHere += "/..";
  project.variables.set("projectDir", ".");
  project.variables.set("rootDir", buildFolderFromHere);

  std::vector<const File*> applied;
  for (const std::string_view level : folders) {
    const bool isAbove = level != folder;
    project.variables.addProperties(file(joinPath(level, "gradle.properties")).content.text);
    for (const Statement& statement : script(level, "build").statements) {
      if (isAddressedTo(project, statement, isAbove))
        for (const Statement& inner : statement.body) add(project, level, inner, applied);
      else if (isAbove)
        project.variables.addAssignments(statement);
      else
        add(project, level, statement, applied);
    }
  }
  return project;
}

const GradleScripts::File& GradleScripts::file(const std::string& path) {
  const auto [entry, isNew] = files_.try_emplace(path);
  File& found = entry->second;
  if (isNew) {
    found.content = isWithin(path, ".") ? read_(path) : FileText{.problem = "it is outside the root"};
    if (path.ends_with(".toml"))
      found.catalog = parseCatalog(found.content.text);
    else if (!path.ends_with(".properties"))
      found.statements = parseScript(found.content.text);
  }
  return found;
}

const GradleScripts::File& GradleScripts::script(std::string_view folder, const std::string& stem) {
  const File& groovy = file(joinPath(folder, stem + ".gradle"));
  return groovy.content.ok() ? groovy : file(joinPath(folder, stem + ".gradle.kts"));
}

void GradleScripts::readSettings(GradleProject& project) {
  std::string_view folder = project.folder;
  for (; !script(folder, "settings").content.ok(); folder = folderOf(folder))
    if (folder == "." || folder.empty()) return;
  project.buildFolder = folder;
  const bool isRoot = folder == project.folder;
  if (!isRoot) {
    project.path = ':' + project.folder.substr(folder == "." ? 0 : folder.size() + 1);
    std::ranges::replace(project.path, '/', ':');
  }
  for (const Statement& statement : script(folder, "settings").statements) {
    const Tokens tokens = statement.tokens;
    if (tokens[0].is("include"))
      for (const Token& token : tokens) project.isIncluded |= withLeadingColon(token.text) == project.path;
    const std::string_view value = firstString(after(tokens, "="));
    if (value.empty() || contains(value, "$")) continue;
    if (isRoot && tokens[0].is("rootProject") && mentions(tokens, "name")) project.name = value;
    if (!tokens[0].is("project") && !tokens[0].is("findProject")) continue;
    const std::string path = withLeadingColon(firstString(tokens));
    if (mentions(tokens, "projectDir") && joinPath(folder, value) == project.folder) project.path = path;
    if (mentions(tokens, "name") && path == project.path)
      project.path = path.substr(0, path.rfind(':') + 1) + std::string(value);
  }
}

void GradleScripts::add(GradleProject& project, std::string_view scriptFolder, const Statement& statement,
                        std::vector<const File*>& applied) {
  const auto apply = [&](const File& other) {
    if (!other.content.ok() || applied.size() >= deepestNesting || std::ranges::count(applied, &other) > 0) return;
    applied.push_back(&other);
    for (const Statement& inner : other.statements) add(project, project.folder, inner, applied);
  };
  const auto applyPlugin = [&](std::string_view id) {
    if (id.empty()) return;
    for (const char* sources : {"buildSrc/src/main/groovy", "buildSrc/src/main/kotlin"})
      apply(script(joinPath(project.buildFolder, sources), std::string(id)));
  };
  const Tokens tokens = statement.tokens;
  if (tokens[0].is("plugins")) {
    for (const Statement& plugin : statement.body) applyPlugin(firstString(plugin.tokens));
  } else if (tokens[0].is("apply") && mentions(tokens, "plugin")) {
    applyPlugin(firstString(tokens));
  } else if (tokens[0].is("apply") && mentions(tokens, "from")) {
    const std::string_view written = firstString(tokens);
    std::string_view base = written.starts_with('$') ? project.folder : scriptFolder;
    if (mentions(tokens, "rootProject")) base = project.buildFolder;
    if (const auto path = project.variables.resolve(written)) apply(file(joinPath(base, *path)));
  } else {
    project.variables.addAssignments(statement);
    project.statements.push_back(&statement);
  }
}

}  // namespace afv::build
