#pragma once

// The classes and methods of one run. Unlike the nodes of a Scope, overloads are steps of their own.

#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/classes/class_facts.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {

/// A place in `StepTable::steps`.
using StepNumber = uint32_t;
using StepRange = std::ranges::iota_view<StepNumber, StepNumber>;

/// A test or configuration method, in one class that runs it.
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

/// A class that TestNG creates. Its steps lie side by side.
struct RunningClass {
  const ClassFacts* facts = nullptr;
  const XmlClass* xml = nullptr;  ///< The `<class>` that lists it, or lists the class that it is nested in.
  uint32_t position = 0;          ///< That element's place in the list.
  bool isListed = true;           ///< False if it only came along with its outer class.
  StepNumber firstTest = 0;
  StepNumber firstConfig = 0;
  StepNumber end = 0;

  const ClassDecl& type() const { return *facts->type; }
  StepRange tests() const { return std::views::iota(firstTest, firstConfig); }
  StepRange testsNamed(std::string_view name) const;
  StepRange configs() const { return std::views::iota(firstConfig, end); }
};

struct StepTable {
  std::vector<RunningClass> classes;  ///< In the order in which TestNG discovers them.
  std::vector<Step> steps;            ///< Class by class: its tests sorted by name, then its configuration methods.
  uint32_t positions = 0;             ///< The number of listed classes, with those that hold no tests.
  /// An inherited test is in the class-level groups of the class that runs it, not of the one that declares it.
  bool takesGroupsOfRunningClass = true;

  const Definition& definitionOf(StepNumber step) const { return *steps[step].definition; }
  const RunningClass& classOf(StepNumber step) const { return classes[steps[step].classIndex]; }
  Culprit culprit(StepNumber step) const { return {&classOf(step).type(), definitionOf(step).method}; }

  /// The groups of the method and of its class, each once.
  std::vector<std::string_view> groupsOf(StepNumber step) const;

  /// As `CartTest.pay`.
  std::string labelOf(StepNumber step) const;
};

}  // namespace afv::testng
