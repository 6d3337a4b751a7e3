// Links the modules of one Maven build to their parents and to each other, as Maven's DefaultProjectBuilder and
// ReactorReader do. A module of the build always wins over an installed copy of it.

#include "build/maven/reactor.hpp"

#include <algorithm>

#include "build/repository/maven_version.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// The extension puts each tile into the line of parents.
bool usesTiles(const PomFile* file) {
  const auto isTiles = [](const XmlElement& plugin) { return textOf(plugin, "artifactId") == "tiles-maven-plugin"; };
  return std::ranges::any_of(file->root.child("build").child("plugins"), isTiles);
}

/// Compares a group or a version as it is written, where a placeholder may stand for anything.
bool mayBeSame(std::string_view actual, std::string_view wanted) {
  if (actual.empty() || wanted.empty() || contains(actual, "${") || contains(wanted, "${")) return true;
  return isVersionRange(wanted) ? isInVersionRange(actual, wanted) : actual == wanted;
}

bool isWantedParent(const PomFile& candidate, const Coordinate& wanted) {
  const auto stated = [&](const char* part) {
    return textOf(candidate.root.child(part) ? candidate.root : candidate.root.child("parent"), part);
  };
  return candidate.problem.empty() && (wanted.name.empty() || textOf(candidate.root, "artifactId") == wanted.name) &&
         mayBeSame(stated("groupId"), wanted.group) && mayBeSame(stated("version"), wanted.version);
}

std::optional<bool> existsForProfile(const ProjectPoms& poms, std::string_view folder, std::string_view written) {
  const Machine& machine = poms.machine();
  if (!machine.disk || isNetworkPath(written) || !firstPlaceholder(written).empty()) return std::nullopt;
  return machine.exists(machine.absolutePath(written, folder));
}

}  // namespace

const EffectivePom& Reactor::effectivePomOf(const PomFile& file, const std::string& profile) const {
  const std::string withProfile = profile.empty() ? "" : file.path + '\n' + profile;
  return *effectivePoms_.get(profile.empty() ? file.path : withProfile, [&](std::optional<EffectivePom>& made) {
    const Machine& machine = poms_.machine();
    const std::string_view folder = folderOf(file.path);
    PomSetting setting{
        .session = &session_,
        .findBom =
            [this](const Coordinate& bom) {
              const EffectivePom* module = findModule(bom);
              return module ? module : libraries_.findPom(bom);
            },
        .isModule = true,
        .profiles = session_.options.profiles,
        .baseFolder = machine.root.empty() ? "." : machine.absolutePath(folder),
        .fileExists = [this, folder](std::string_view path) { return existsForProfile(poms_, folder, path); }};
    for (const std::string_view id : split(profile, ','))
      if (!id.empty()) setting.profiles.emplace_back(id);
    made.emplace(lineages_.get(file.path, [&](PomLineage& found) { found = lineageOf(file); }), std::move(setting));
  });
}

PomLineage Reactor::lineageOf(const PomFile& file) const {
  PomLineage lineage{.files = {&file}};
  while (lineage.files.back()->root.child("parent") && lineage.gap.empty()) {
    const PomFile& child = *lineage.files.back();
    const PomFile* parent = findParentInProject(child);
    Coordinate wanted = parentOf(child);
    if (!parent) {
      wanted.version = fillPlaceholders(wanted.version, [&](auto name) { return session_.findUserProperty(name); });
      if (wanted.name.empty()) lineage.gap = "the parent of " + child.path + " is not found";
      libraries_.addParents(lineage, wanted, PomFile::Use::Module);
      break;
    }
    lineage.isCircular = std::ranges::count(lineage.files, parent) > 0;
    if (lineage.isCircular || lineage.files.size() >= deepestNesting)
      lineage.gap = "the parent pom " + wanted.text() + " inherits from itself";
    else
      lineage.files.push_back(parent);
  }
  if (lineage.gap.empty() && std::ranges::any_of(lineage.files, usesTiles))
    lineage.gap = "tiles-maven-plugin adds parent poms, which are not read";
  return lineage;
}

const PomFile* Reactor::findParentInProject(const PomFile& child) const {
  const Coordinate wanted = parentOf(child);
  const XmlElement& relative = child.root.child("parent").child("relativePath");
  if (const std::string_view path = relative ? relative.text() : ".."; !path.empty()) {
    const PomFile& named = poms_.load(ProjectPoms::pomPathAt(child, path));
    if (isWantedParent(named, wanted)) return &named;
  }
  if (wanted.name.empty() || !child.isInProject()) return nullptr;
  // Maven next looks among the modules of the build. Those further up are the likeliest, and the quickest to find.
  for (std::string_view folder = folderOf(child.path); folder != ".";) {
    folder = folderOf(folder);
    const PomFile& above = poms_.load(joinPath(folder, "pom.xml"));
    if (isWantedParent(above, wanted)) return &above;
  }
  if (&child == &top_ && libraries_.findPomFile(wanted, PomFile::Use::Module)) return nullptr;
  for (const PomFile* module : modulesNamed(wanted.name))
    if (isWantedParent(*module, wanted)) return module;
  return nullptr;
}

const Reactor::ModuleIndex& Reactor::moduleIndex() const {
  return moduleIndex_.get([&](ModuleIndex& index) {
    HashSet<const PomFile*> seen;
    for (ModuleFiles level = {&top_}; !level.empty();) {
      std::vector<const ListedModule*> below;
      for (const PomFile* file : level) {
        if (!seen.insert(file).second) continue;
        const std::string_view written = textOf(file->root, "artifactId");
        if (file->problem.empty())
          (contains(written, "${") ? index.withComputedName : index.byName[written]).push_back(file);
        for (const ListedModule& listed : poms_.modulesOf(*file)) below.push_back(&listed);
      }
      level.resize(below.size());
      parallelFor(level.size(), [&](size_t next) { level[next] = &poms_.load(below[next]->pomPath); });
    }
  });
}

std::span<const PomFile* const> Reactor::modulesNamed(std::string_view name) const {
  const auto& byName = moduleIndex().byName;
  const auto found = byName.find(name);
  if (found == byName.end()) return {};
  return found->second;
}

const EffectivePom* Reactor::findModule(const Coordinate& coordinate) const {
  for (const auto candidates : {modulesNamed(coordinate.name), std::span(moduleIndex().withComputedName)}) {
    for (const PomFile* file : candidates) {
      const EffectivePom& module = effectivePomOf(*file);
      const Coordinate& own = module.coordinate();
      if (own.name == coordinate.name && own.group == coordinate.group && mayBeSame(own.version, coordinate.version))
        return &module;
    }
  }
  return nullptr;
}

const std::vector<const EffectivePom*>& Reactor::modulesNeededBy(const EffectivePom& module) const {
  return neededModules_.get(module.file().path, [&](std::vector<const EffectivePom*>& needed) {
    for (const Dependency& dependency : module.dependencies()) {
      const Coordinate& wanted = dependency.coordinate;
      // A search reads all poms of the build. A module may use its own artifacts of other kinds.
      if (wanted.group != module.coordinate().group || wanted.name == module.coordinate().name) continue;
      const EffectivePom* found = findModule(wanted);
      if (found && found->coordinate().version == wanted.version) needed.push_back(found);
    }
  });
}

DependencyGraph Reactor::follow(const EffectivePom& module, std::span<const Dependency> dependencies) const {
  ResolutionRequest request{.dependencies = dependencies};
  request.findManaged = [&module](const Coordinate& library) { return module.findManaged(library); };
  request.findModule = [this](const Coordinate& library) -> std::optional<SiblingModule> {
    const EffectivePom* sibling = findModule(library);
    if (!sibling) return std::nullopt;
    const std::span gaps(sibling->dependencyGaps());
    return SiblingModule{folderOf(sibling->file().path), sibling->dependencies(), gaps.first(gaps.empty() ? 0 : 1)};
  };
  return collectDependencies(libraries_, request);
}

const DependencyGraph& Reactor::graphOf(const EffectivePom& module) const {
  return graphs_.get(module.file().path + '\n' + join(module.namedProfiles(), ","),
                     [&](DependencyGraph& graph) { graph = follow(module, module.dependencies()); });
}

ClassPath Reactor::classPathOf(const EffectivePom& module) const {
  // Modules that need each other can be resolved only in a run that compiles them.
  const char* goal = poms_.modulesOf(top_).empty() ? "dependency:resolve" : "test-compile";
  return classPathAlong(
      graphOf(module), libraries_,
      {.gaps = module.dependencyGaps(), .fetchCommand = {programIn(std::string(folderOf(top_.path))), goal}});
}

std::string Reactor::programIn(const std::string& folder) const {
  return programs_.get(folder, [&](std::string& program) {
    const bool isWindows = poms_.machine().system == Machine::System::Windows;
    const bool hasWrapper = poms_.read(joinPath(folder, isWindows ? "mvnw.cmd" : "mvnw")).ok();
    program = isWindows ? ".\\mvnw.cmd" : "./mvnw";
    if (!hasWrapper) program = "mvn";
  });
}

}  // namespace afv::build
