#pragma once

// One `<test>` as TestNG holds it before the run. Unlike the nodes of a Scope, overloads are steps of their own.

#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/classes/inventory.hpp"
#include "frameworks/testng/plan/pattern.hpp"
#include "frameworks/testng/release.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "graph/digraph.hpp"
#include "model/analysis.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {

/// What the plans of one module or suite share.
struct Context {
  const Inventory& inventory;
  const Module& module;
  Release release;
  Detail detail;
  const Suite* suite = nullptr;
  bool hasSuites = false;  ///< For a module: it has suite files, which are checked on their own.
  Reporter reporter{};
  Patterns patterns{};
  /// TestNG applies `@Ignore` to a method once, for the first class that has it.
  HashMap<const MethodDecl*, bool> isIgnored{};
  HashSet<const ClassDecl*> seenForIgnore{};  ///< Methods of these that `isIgnored` lacks are not ignored.
};

using StepIndex = uint32_t;
using StepRange = std::ranges::iota_view<StepIndex, StepIndex>;

struct Step {
  enum class State : uint8_t {
    Runs,
    Idle,  ///< Takes its turn and counts as a prerequisite, but is not called.
    Disabled,
    Deselected,
  };

  const Definition* definition = nullptr;
  uint32_t classIndex = 0;
  State state = State::Runs;
  NotRunReason whyNotRun = NotRunReason::None;

  bool isScheduled() const { return state <= State::Idle; }
};

struct RunningClass {
  const ClassFacts* facts = nullptr;
  const XmlClass* xml = nullptr;  ///< The `<class>` that lists it, or lists the class that it is nested in.
  uint32_t position = 0;          ///< That element's place in the list.
  bool isListed = true;           ///< False if it only came along with its outer class.
  StepIndex firstTest = 0;
  StepIndex firstConfig = 0;
  StepIndex end = 0;

  const ClassDecl& type() const { return *facts->type; }
  StepRange tests() const { return std::views::iota(firstTest, firstConfig); }
  StepRange testsNamed(std::string_view name) const;
  StepRange configs() const { return std::views::iota(firstConfig, end); }
};

/// One match of a `dependsOnMethods` entry.
struct Link {
  StepIndex from = 0;
  StepIndex to = 0;
  const Entry* entry = nullptr;
  bool isDrawn = true;    ///< What the entry declares, whether or not TestNG honours it.
  bool isSorted = false;  ///< TestNG's first sort follows it.
};

/// A group that tests depend on.
struct Hub {
  std::string_view group;
  std::vector<StepIndex> members;
  std::vector<StepIndex> dependents;
  std::vector<const Entry*> origins;
};

struct Stub {
  StepIndex dependent = 0;
  const Entry* entry = nullptr;
  bool isUnknown = false;
};

/// The tests of a plan by what names them. A Matcher fills it in as it is asked.
struct TestIndex {
  std::optional<graph::Adjacency> byHash;
  HashMap<std::string_view, std::vector<StepIndex>> byName;  ///< Sorted by declaring class.
  HashMap<const Pattern*, std::vector<StepIndex>> byPattern;
};

struct Plan {
  Context& context;
  const Catalog& catalog;
  const XmlTest* xml = nullptr;  ///< Null for a module.

  std::vector<RunningClass> classes{};  ///< In the order in which TestNG discovers them.
  std::vector<Step> steps{};            ///< Class by class: its tests sorted by name, then its configuration methods.
  uint32_t positions = 0;               ///< The number of listed classes, with those that hold no tests.
  std::vector<Link> links{};            ///< The links of one dependent are adjacent.
  std::vector<Hub> hubs{};
  std::vector<Stub> stubs{};
  TestIndex index{};

  std::string hiddenTests{};    ///< Why tests of any name may take part that the sources do not show, if they may.
  std::string hiddenGroups{};   ///< Likewise for members of any group.
  std::string hiddenChanges{};  ///< Likewise for code that changes annotations or parameters.
  bool hasFactory = false;
  bool isRefused = false;
  std::vector<std::string> doubts{};

  const Definition& definitionOf(StepIndex step) const { return *steps[step].definition; }
  const RunningClass& classOf(StepIndex step) const { return classes[steps[step].classIndex]; }
  Culprit culprit(StepIndex step) const { return {&classOf(step).type(), definitionOf(step).method}; }
  XmlSettings settings() const { return xml ? xml->settings : XmlSettings(); }
  /// For a refusal that the oldest releases may not make: why it is not certain; empty if it is.
  std::string doubtAboutVersion() const;
  /// Without a suite file, a build runs those of a module's classes that its own patterns pick.
  bool buildPicksClasses() const { return !xml && context.module.tool != BuildTool::None; }
  /// Whether TestNG's first sort follows group dependencies too.
  bool sortsByGroups() const {
    return context.release.sortsBySignature() ||
           (!context.release.groupsBreakInheritance() && xml && !xml->groups.includes.empty());
  }

  /// The groups of the method and of its class, each once.
  std::vector<std::string_view> groupsOf(StepIndex step) const;

  /// As `CartTest.pay`.
  std::string labelOf(StepIndex step) const;

  /// Adds a reason why the order is not certain. Repeats, and all after the first few, are left out.
  void doubt(std::string sentence);
  void markRefused(std::string_view code);
  /// Opens the diagnostic of a fault that stops the run. With an `uncertainty` it is a warning, and so is a
  /// method's if code can change its annotations.
  Diagnostic* refuse(std::string_view code, std::string_view uncertainty, Location location, Culprit culprit = {});
};

/// Why the class may have methods that the sources do not show; empty if it has none.
std::string describeGap(const ClassFacts& facts);

}  // namespace afv::testng
