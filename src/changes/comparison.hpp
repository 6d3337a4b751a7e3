// What differs between two states of a project. It points into the analyses of both.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "changes/sides.hpp"
#include "changes/step_pairs.hpp"

namespace afv::changes {

/// A step that other tasks, suites or `<test>`s run than before, or that the source has switched on or off.
struct RunningChange {
  /// From the most to the least, a step is run by the build as it is called, by a profile, by hand,
  /// or not at all. It starts if it goes up this list, and stops if it comes down.
  enum class Trend : uint8_t { None, Starts, Stops };

  Step step;
  Trend trend = Trend::None;
  std::vector<std::string> left;     ///< Phrases for where it no longer runs.
  std::vector<std::string> entered;  ///< And for where it did not run before.
  std::string stays;                 ///< For one place where it runs on both sides; may be empty.
  bool isSkipped = false;            ///< A task that ran it now skips all its tests.
};

/// Each dependent needs each prerequisite on one side, and in no direct way on the other.
struct LinkChange {
  enum class Cause : uint8_t {
    Method,      ///< The one dependent names the prerequisites.
    Group,       ///< The dependents name the group on one side only.
    Membership,  ///< They name it on both, but the prerequisites are in it on one side only.
    Field,       ///< The one dependent reads a field that the prerequisite assigns, and declares nothing.
  };

  bool isAdded = false;
  Cause cause = Cause::Method;
  std::string_view name;       ///< Of the group or field.
  std::string_view suiteFile;  ///< If the dependency on the group is written there.
  std::vector<Step> prerequisites;
  std::vector<Step> dependents;
  std::optional<Step> through;  ///< Of a removed dependency: a prerequisite that still leads to the former ones.
};

/// A step that has changed places with others. As few are blamed as can explain the new order.
struct Move {
  Step step;
  Step passed;  ///< The nearest step that stayed, and that it has passed.
  bool isEarlier = false;
  bool isCertain = true;
  bool isWithClass = false;  ///< Its whole class has moved.
};

/// A moment at which a configuration method is called on one side only.
struct SetUpChange {
  Step step;
  const ConfigRole* role = nullptr;
  bool isAdded = false;
};

struct Comparison {
  Sides<const Analysis*> analyses;
  StepPairs pairs;

  // A renamed test is one test, and is neither added nor removed.
  std::vector<Step> added;
  std::vector<Step> removed;
  std::vector<Step> renamed;
  std::vector<Step> switchedAlwaysRun;
  std::vector<Step> changedOverloads;  ///< More or fewer test methods share its name.
  std::vector<RunningChange> running;
  std::vector<SetUpChange> setUp;
  std::vector<LinkChange> links;
  std::vector<LinkChange> linksById;  ///< The same, if a renamed test were two tests.
  std::vector<Move> moves;
  std::vector<std::string> ofRuns;   ///< Sentences on whole tasks and suites, such as a new profile.
  std::vector<Diagnostic> findings;  ///< Those that are new.

  std::vector<std::string> notes;  ///< Sentences on what could not be compared, or may be otherwise.
};

/// Which runs are compared.
enum class Runs : uint8_t {
  All,
  Active,  ///< Only the tasks that the build arguments choose, as is right where those differ.
};

Comparison compare(const Sides<State>& states, Runs runs);

/// Notices do not count.
bool hasChanges(const Comparison& comparison);

}  // namespace afv::changes
