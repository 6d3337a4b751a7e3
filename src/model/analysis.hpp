#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/brief_scope.hpp"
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

/// A `<test>` of a suite file.
struct SuiteTest {
  std::string name;
  std::vector<const ClassDecl*> classes;  ///< Those with tests in it.
};

/// What the results of a task are held against, beside TestNode::runningTasks.
struct TaskOutline {
  std::string module;                 ///< Module::path.
  uint32_t task = 0;                  ///< An index into Module::tasks.
  std::string whyUncertain;           ///< A phrase on why it may run other tests; empty if they are known.
  std::vector<SuiteTest> suiteTests;  ///< In running order.
};

/// What a framework's rules make of some classes.
struct Findings {
  std::vector<Scope> scopes;
  std::vector<Diagnostic> diagnostics;
  std::vector<TaskOutline> taskOutlines;
};

/// Everything that the sources say. It is immutable once made, and copies share their declarations.
struct Analysis {
  std::vector<Scope> scopes;
  std::vector<Diagnostic> diagnostics;    ///< Sorted by file, position and code.
  std::vector<Module> modules;            ///< Those that were read, sorted by path.
  std::vector<DeclaredRun> runs;          ///< By module, if they were asked for.
  std::vector<TaskOutline> taskOutlines;  ///< For the scopes of the modules' sources.
  /// For each of `runs`, the scopes that it schedules, if they were asked for.
  std::vector<std::vector<BriefScope>> scopesOfRuns;
  std::shared_ptr<const Declarations> declarations;
  std::shared_ptr<const void> suites;  ///< Keeps the text of the suite files alive.

  const Module* findModule(std::string_view path) const {
    for (const Module& module : modules)
      if (module.path == path) return &module;
    return nullptr;
  }
};

}  // namespace afv
