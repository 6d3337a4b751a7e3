#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "launch/choice.hpp"
#include "model/analysis.hpp"

namespace afv::launch {

/// The chosen tests of one scope.
struct Batch {
  const Scope* scope = nullptr;
  std::vector<NodeIndex> selected;  ///< Those that were asked for, sorted.
  std::vector<NodeIndex> anywhere;  ///< Those of them that were asked for without a context.
  std::vector<NodeIndex> tests;     ///< The selected ones with all that they need, in running order.
};

Batch batchOf(const Scope& scope, std::vector<NodeIndex> anywhere, std::vector<NodeIndex> pinned = {});

/// The running classes of its tests, each once.
std::vector<const ClassDecl*> classesOf(const Batch& batch);

/// What a task is started with.
enum class Basis : uint8_t {
  Build,       ///< Its own suites and filters.
  NamedSuite,  ///< A suite file that the user named, and that no task runs.
  Alone,       ///< Just the classes of the chosen tests.
};

/// A task's part in a shard, by top-level classes.
struct ShardPart {
  std::set<std::string, std::less<>> ownClasses;
  std::set<std::string, std::less<>> classesOfOthers;
  bool takesRest = false;  ///< It also runs the classes that are in neither.

  bool takes(std::string_view name) const {
    return takesRest ? !classesOfOthers.contains(name) : ownClasses.contains(name);
  }
};

/// What one test task is to run: of one framework, or for a shard of all. It points into the analysis.
struct Job {
  size_t number = 0;  ///< Its place among all jobs of the run, by which the listener's events name it.
  const Module* module = nullptr;
  const TestTask* task = nullptr;
  Framework framework = Framework::TestNg;
  Basis basis = Basis::Build;
  bool hasListener = false;  ///< Otherwise only the build's reports tell what happened.
  std::vector<Batch> batches;
  std::vector<const Scope*> scopesOfTask;  ///< All that a full run of the task has.
  std::optional<ShardPart> shard;

  /// Whether the listener reports the batch's tests.
  bool hears(const Batch& batch) const { return hasListener && batch.scope->framework == Framework::TestNg; }
  bool hearsAny() const {
    return std::ranges::any_of(batches, [&](const Batch& batch) { return hears(batch); });
  }
  /// A shard that takes the rest may run tests that no batch has.
  bool needsReports() const {
    return (shard && shard->takesRest && (task->runsJUnit4 || task->runsJupiter)) ||
           !std::ranges::all_of(batches, [&](const Batch& batch) { return hears(batch); });
  }
};

/// Whether the task's TestNG is new enough for the listener, or may be.
bool takesListener(const TestTask& task);

bool runsFramework(std::span<const Scope* const> scopes, Framework framework);

/// Throws UserError if a test has no build to run it. With `wantsAlone`, no suite or filter of the build counts.
std::vector<Job> jobsOf(const Analysis& analysis, const Choice& choice, bool wantsAlone);

}  // namespace afv::launch
