#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"
#include "model/diagnostic.hpp"
#include "model/module.hpp"
#include "model/scope.hpp"

namespace afv {

/// How much of a scope is wanted. Each level includes the ones before it, and costs more.
enum class Detail : uint8_t {
  Faults,        ///< Only the diagnostics; the scopes may be left out.
  Flows,         ///< Nodes, edges, order and lifecycle.
  OrderReasons,  ///< Also why each step stands where it does.
};

/// What a framework's rules make of some classes.
struct Findings {
  std::vector<Scope> scopes;
  std::vector<Diagnostic> diagnostics;
};

/// Everything that the sources say. It is immutable once made, and copies share their declarations.
struct Analysis {
  std::vector<Scope> scopes;
  std::vector<Diagnostic> diagnostics;  ///< Sorted by file, position and code.
  std::vector<Module> modules;          ///< Those that were read, sorted by path.
  std::vector<DeclaredRun> runs;        ///< By module, if they were asked for.
  std::shared_ptr<const Declarations> declarations;
  std::shared_ptr<const void> suites;  ///< Keeps the text of the suite files alive.

  const Module* findModule(std::string_view path) const {
    for (const Module& module : modules)
      if (module.path == path) return &module;
    return nullptr;
  }
};

}  // namespace afv
