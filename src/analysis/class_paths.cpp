// Gives each module its compiled classes. Working out a class path and opening its jars costs more than reading the
// module's sources, so it is done only for a module whose tests have an open name.

#include "analysis/class_paths.hpp"

#include <algorithm>
#include <utility>

#include "analysis/missing_jars.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/java_files.hpp"

namespace afv::analysis {
namespace {

/// Stands for any file of the module in this folder.
std::string fileInModule(std::string_view folder) { return joinPath(folder, "classes"); }

bool hasAllJars(const ClassPath& libraries) {
  return libraries.gaps.empty() &&
         std::ranges::none_of(libraries.artifacts, [](const Artifact& artifact) { return artifact.jar.empty(); });
}

/// False for a name that is as it was written, since an import on demand may have brought it.
bool isBinaryName(const OpenName& open) {
  return open.kind != OpenName::Kind::Constant && contains(open.name, ".") && open.name[0] >= 'a' &&
         open.name[0] <= 'z';
}

bool mayExplain(const classfile::ModuleClasses& classes, const OpenName& open) {
  if (!isBinaryName(open)) return !classes.isEmpty();
  // A member type may be inherited, and then has another binary name than it seemed to.
  if (const size_t sign = open.name.find('$'); sign != std::string_view::npos && !classes.find(open.name))
    return classes.find(open.name.substr(0, sign)) != nullptr;
  if (open.kind == OpenName::Kind::PossibleTests) return bringsTests(classes, open.name);
  return classes.find(open.name) && (open.kind != OpenName::Kind::Interface || !isPlainInterface(classes, open.name));
}

std::vector<const Module*> modulesOf(std::span<const OpenName> names, const workspace::Workspace& workspace) {
  std::vector<const Module*> modules(names.size());
  parallelForSmall(names.size(),
                   [&](size_t index) { modules[index] = &workspace.moduleOf(names[index].location.file); });
  return modules;
}

}  // namespace

ClassPaths::ModuleState::ModuleState(const Module& of) : module(of), classes(fileInModule(of.path), isKnownByName) {}

ClassPaths::ClassPaths(workspace::Workspace& workspace, std::span<const std::string> otherSources,
                       const build::Builds& builds)
    : workspace_(workspace), builds_(builds) {
  for (const std::string& source : otherSources) otherSources_[workspace.moduleOf(source).path].push_back(source);
}

const Module& ClassPaths::moduleAt(std::string_view folder) const { return workspace_.moduleOf(fileInModule(folder)); }

ClassPaths::ModuleState& ClassPaths::stateOf(const Module& module) {
  const auto [entry, isNew] = states_.try_emplace(module.path, module);
  ModuleState& state = entry->second;
  if (const auto sources = otherSources_.find(module.path); isNew && sources != otherSources_.end()) {
    Module described = module;
    builds_.describe(described);
    const OtherLanguages& own = state.otherLanguages.emplace(workspace_, described, sources->second);
    state.classes.addSources(own.testClasses());
    state.classes.addSources(own.mainClasses());
  }
  return state;
}

void ClassPaths::addCompiledTests(const Module& module, std::vector<resolve::WantedClass>& classes) {
  if (!otherSources_.contains(module.path)) return;
  OtherLanguages& own = *stateOf(moduleAt(module.path)).otherLanguages;
  own.readTests(workspace_.javaFiles());
  classes.insert(classes.end(), own.tests().begin(), own.tests().end());
}

void ClassPaths::open(std::span<ModuleState* const> states) {
  parallelFor(states.size(),
              [&](size_t index) { states[index]->libraries = &builds_.classPathOf(states[index]->module); });
  std::vector<const ClassPath*> classPaths;
  classPaths.reserve(states.size());
  for (const ModuleState* state : states) classPaths.push_back(state->libraries);
  classfile::JarCache& jars = workspace_.jars();
  jars.refresh(classPaths);
  for (ModuleState* state : states) {
    for (const std::string& folder : state->libraries->modules) {
      if (!otherSources_.contains(folder)) continue;
      const OtherLanguages& other = *stateOf(moduleAt(folder)).otherLanguages;
      state->classes.addSources(other.mainClasses());
      state->classes.addSources(other.testClasses());
      state->seesUnseenSources = state->seesUnseenSources || !other.unseenSources().empty();
    }
  }
  parallelFor(states.size(), [&](size_t index) {
    for (const Artifact& artifact : states[index]->libraries->artifacts)
      if (!artifact.jar.empty()) states[index]->classes.addJar(jars.at(artifact.jar));
  });
}

bool ClassPaths::openFor(std::span<const OpenName> names) {
  std::vector<ModuleState*> opened;
  std::vector<std::pair<const ModuleState*, const OpenName*>> questions;
  const auto ask = [&](ModuleState& state, const OpenName& name) {
    if (state.module.tool == BuildTool::None || state.libraries) return;
    opened.push_back(&state);
    questions.emplace_back(&state, &name);
  };
  HashSet<const Module*> withOpenConstant;
  const std::vector<const Module*> modules = modulesOf(names, workspace_);
  for (size_t index = 0; index < names.size(); ++index) {
    const OpenName& name = names[index];
    ModuleState& state = stateOf(*modules[index]);
    ask(state, name);
    // The constant may be another module's, which takes it from one of its own jars.
    if (name.kind != OpenName::Kind::Constant || !state.libraries || !withOpenConstant.insert(&state.module).second)
      continue;
    if (!hasAllJars(*state.libraries)) continue;
    for (const std::string& folder : state.libraries->modules) ask(stateOf(moduleAt(folder)), name);
  }
  dropRepeats(opened);
  open(opened);
  return std::ranges::any_of(questions, [](const auto& question) {
    const auto& [state, name] = question;
    const bool mayBeOfOtherModule = name->kind == OpenName::Kind::Constant && !state->libraries->modules.empty();
    return mayExplain(state->classes, *name) || (mayBeOfOtherModule && hasAllJars(*state->libraries));
  });
}

resolve::ClassPathFinder ClassPaths::finder() const {
  HashMap<const Module*, const resolve::ClassPath*> byModule;
  for (const auto& [path, state] : states_)
    if (!state.classes.isEmpty()) byModule[&state.module] = &state.classes;
  if (byModule.empty()) return {};
  return [this, byModule = std::move(byModule)](std::string_view path) {
    const auto found = byModule.find(&workspace_.moduleOf(path));
    return found == byModule.end() ? nullptr : found->second;
  };
}

resolve::Reach ClassPaths::reachOf(std::string_view from, std::string_view source) const {
  const Module& user = workspace_.moduleOf(from);
  const Module& owner = workspace_.moduleOf(source);
  if (&user == &owner) return resolve::Reach::OnClassPath;
  const ClassPath& libraries = builds_.classPathOf(user);
  const auto holdsSource = [&](const std::string& folder) {
    return isWithin(source, folder) && &moduleAt(folder) == &owner;
  };
  if (std::ranges::none_of(libraries.modules, holdsSource)) return resolve::Reach::None;
  const bool isShared = !isWithin(source, joinPath(owner.path, "src/test")) ||
                        std::ranges::any_of(libraries.modulesWithTestJar, holdsSource);
  return isShared ? resolve::Reach::OnClassPath : resolve::Reach::InTestsOfDependency;
}

std::vector<Diagnostic> ClassPaths::problems(std::span<const OpenName> names, const Focus& focus) const {
  MissingJars missing(focus);
  const std::vector<const Module*> modules = modulesOf(names, workspace_);
  for (size_t index = 0; index < names.size(); ++index) {
    const OpenName& name = names[index];
    const auto found = states_.find(modules[index]->path);
    if (!name.isWorthTelling || found == states_.end() || !found->second.libraries) continue;
    const ModuleState& state = found->second;
    if (!isBinaryName(name) || !state.classes.find(name.name))
      missing.add(name, *state.libraries, state.classes.problems());
  }
  std::vector<Diagnostic> problems = missing.diagnostics();
  for (const auto& [path, state] : states_)
    if (state.otherLanguages) append(problems, state.otherLanguages->problems());
  return problems;
}

void ClassPaths::settlePlainInterfaces(Declarations& declarations) const {
  for (const auto& type : declarations.classes) {
    if (type->unknownInterfaces.empty() || type->file.empty() || type->kind != ClassDecl::Kind::Class) continue;
    const auto state = states_.find(workspace_.moduleOf(type->file).path);
    if (state == states_.end()) continue;
    const auto isPlain = [&](const std::string& name) { return isPlainInterface(state->second.classes, name); };
    if (std::erase_if(type->unknownInterfaces, isPlain) > 0) type->hasJdkInterface = true;
  }
}

std::map<std::string, ModuleDecl, std::less<>> ClassPaths::describe() const {
  std::map<std::string, ModuleDecl, std::less<>> modules;
  for (const auto& [path, state] : states_) {
    const std::optional<OtherLanguages>& own = state.otherLanguages;
    ModuleDecl& module = modules[std::string(path)];
    module.hasWholeClassPath = state.libraries && hasAllJars(*state.libraries) && state.classes.problems().empty() &&
                               !state.seesUnseenSources && (!own || own->unseenSources().empty());
    if (own) module.uncompiledTests = own->uncompiledTests();
  }
  return modules;
}

std::vector<std::string> ClassPaths::unseenSources() const {
  std::vector<std::string> unseen;
  for (const auto& [path, sources] : otherSources_) {
    const auto state = states_.find(path);
    append(unseen, state == states_.end() ? sources : state->second.otherLanguages->unseenSources());
  }
  return unseen;
}

}  // namespace afv::analysis
