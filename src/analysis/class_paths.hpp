#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/focus.hpp"
#include "analysis/open_names.hpp"
#include "analysis/other_languages.hpp"
#include "build/builds.hpp"
#include "lang/classfile/module_classes.hpp"
#include "model/class_path.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// The compiled classes of each module, for one analysis. A module has no jars until a name calls for them.
class ClassPaths {
 public:
  ClassPaths(workspace::Workspace& workspace, std::span<const std::string> otherSources, const build::Builds& builds);

  /// Reads the module's tests in other languages, if it has any, and adds them to `classes`.
  void addCompiledTests(const Module& module, std::vector<resolve::WantedClass>& classes);

  /// Opens the jars of the modules that have these names. Returns whether that may have made one of them known.
  bool openFor(std::span<const OpenName> names);
  /// For the resolver; empty as long as no module has compiled classes.
  resolve::ClassPathFinder finder() const;
  /// For the resolver too. It opens no jar, and any thread may call it.
  resolve::Reach reachOf(std::string_view from, std::string_view source) const;

  /// Says what is missing or damaged, where that may be why one of `names` is open.
  std::vector<Diagnostic> problems(std::span<const OpenName> names, const Focus& focus) const;
  /// An interface such as Guava's `Function` is not worth resolving all names again. This makes it count like the
  /// JDK's.
  void settlePlainInterfaces(Declarations& declarations) const;
  std::map<std::string, ModuleDecl, std::less<>> describe() const;
  /// The sources in other languages that may have classes that we do not see.
  std::vector<std::string> unseenSources() const;

 private:
  struct ModuleState {
    explicit ModuleState(const Module& of);

    const Module& module;
    classfile::ModuleClasses classes;
    std::optional<OtherLanguages> otherLanguages;
    const ClassPath* libraries = nullptr;  ///< Null until its jars are open.
    bool seesUnseenSources = false;        ///< A module that it depends on has some.
  };

  const Module& moduleAt(std::string_view folder) const;
  ModuleState& stateOf(const Module& module);
  void open(std::span<ModuleState* const> states);

  workspace::Workspace& workspace_;
  const build::Builds& builds_;
  std::map<std::string_view, std::vector<std::string>> otherSources_;  ///< This and the next go by Module::path.
  std::map<std::string_view, ModuleState> states_;
};

}  // namespace afv::analysis
