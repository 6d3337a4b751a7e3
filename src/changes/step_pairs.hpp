#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "changes/sides.hpp"
#include "support/hash_map.hpp"

namespace afv::changes {

using StepNumber = uint32_t;
using ClassNumber = uint32_t;

/// For a TestNode or a BriefNode.
bool isOwnTest(const auto* node) { return node && node->kind == NodeKind::Test && !node->isContext; }

/// A step on both sides, as the scopes of the modules have it. It is null on a side that lacks it.
struct Step : Sides<const TestNode*> {
  ClassNumber owner = 0;
  bool isUnseen = false;  ///< The side that lacks it may have it in code that could not be read.

  const TestNode& latest() const { return after ? *after : *before; }
  bool isAddedTest() const { return isOwnTest(after) && !isOwnTest(before) && !isUnseen; }
  bool isRemovedTest() const { return isOwnTest(before) && !isOwnTest(after) && !isUnseen; }
  bool isKeptTest() const { return isOwnTest(before) && isOwnTest(after); }
};

/// A class that runs steps, on both sides.
struct RunningClass : Sides<const ClassDecl*> {
  std::vector<StepNumber> steps;

  const ClassDecl& latest() const { return after ? *after : *before; }
};

/// Tells which class and step of one side is which of the other. It starts out by their names.
class StepPairs {
 public:
  explicit StepPairs(const Sides<State>& states);

  /// An entry that has been joined to another is null on both sides.
  const std::vector<Step>& steps() const { return steps_; }
  const std::vector<RunningClass>& classes() const { return classes_; }
  /// The node may be of any scope of either side.
  std::optional<StepNumber> find(const TestNode& node) const;
  std::optional<StepNumber> find(const BriefNode& node) const;

  /// Says that a class or step which only the earlier side has is one that only the later side has.
  void joinClasses(ClassNumber removed, ClassNumber added);
  void joinSteps(StepNumber removed, StepNumber added);

 private:
  std::optional<StepNumber> find(const ClassDecl* runningClass, std::string_view name) const;
  void pairClasses(const Sides<State>& states);
  void addStep(const TestNode& node, const TestNode* Sides<const TestNode*>::* side);
  void markUnseen(const Sides<State>& states);

  std::vector<Step> steps_;
  std::vector<RunningClass> classes_;
  HashMap<const ClassDecl*, ClassNumber> numberOfClass_;
  std::vector<HashMap<std::string_view, StepNumber>> stepsByName_;  ///< For each of `classes_`, on either side.
  HashMap<StepNumber, StepNumber> joinedTo_;
};

}  // namespace afv::changes
