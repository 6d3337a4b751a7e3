#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/scope.hpp"

namespace afv::graph {

/// An index into Flow::steps.
using StepIndex = uint32_t;

struct FlowStep {
  NodeIndex node = 0;
  uint32_t row = 0;           ///< Its layer among the steps of this flow alone.
  uint32_t position = 0;      ///< Its place, from 1, in the order of the class's tests; 0 if it has none.
  bool isContext = false;     ///< A prerequisite from another class, or one that was not asked for.
  bool isConnected = false;   ///< It is at an end of one of the flow's edges or groups, or depends on itself.
  UnshownNeeds unshownNeeds;  ///< Of context: what it needs beyond the flow.
};

struct FlowEdge {
  StepIndex from = 0;
  StepIndex to = 0;
  const Edge* edge = nullptr;
  bool isImplied = false;    ///< A longer path says the same.
  bool closesCycle = false;  ///< It gave way, so it points upwards.
};

/// A group that steps of the flow depend on. A step may be both member and dependent, and in a cycle a member may lie
/// below a dependent.
struct FlowGroup {
  const GroupDependency* dependency = nullptr;
  std::vector<StepIndex> members;  ///< Sorted, as are the dependents.
  uint32_t foldedMembers = 0;      ///< Members in other classes that are too many to draw as context.
  std::vector<StepIndex> dependents;
};

/// One concrete class with what it inherits, and its nearest prerequisites from other classes as context.
struct Flow {
  const Scope* scope = nullptr;
  const ClassDecl* testClass = nullptr;
  /// Context first, then the class's tests in running order, then those that do not run, then stubs.
  std::vector<FlowStep> steps;
  std::vector<FlowEdge> edges;
  std::vector<FlowGroup> groups;
  std::vector<Call> setUp;  ///< In lifecycle order. A method is listed once for each of its roles.
  std::vector<Call> tearDown;
  /// For each row with two or more of the class's running TestNG tests: those tests, in running order.
  std::vector<std::vector<StepIndex>> parallelLayers;
  std::vector<std::vector<StepIndex>> cycles;  ///< Each step needs the next, and the last the first.

  const TestNode& node(StepIndex step) const { return scope->nodes[steps[step].node]; }
  const ConfigRole& role(const Call& call) const { return *scope->nodes[call.node].findRole(*call.config); }
};

/// A flow for each class that has a test which is not context, in the order of the scope's nodes.
std::vector<Flow> flowsOf(const Scope& scope);

/// The flows of all the scopes, in their order.
std::vector<Flow> allFlows(std::span<const Scope> scopes);

/// The tests that the flow is about: neither context nor stubs.
std::vector<NodeIndex> ownTestsOf(const Flow& flow);

/// As `CartTest::pay`.
std::string shortIdOf(const TestNode& node);

/// The name of the class's nearest ancestor that the sources do not hold, which may add steps; empty if there is none.
std::string_view unknownBaseOf(const ClassDecl& testClass);

}  // namespace afv::graph
