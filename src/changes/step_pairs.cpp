// Pairs the classes and steps of two states of a project by their names.

#include "changes/step_pairs.hpp"

#include <algorithm>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "graph/flow.hpp"
#include "support/containers.hpp"

namespace afv::changes {
namespace {

/// A dependency on what certainly does not exist is a finding, and no step.
bool isStep(const auto& node) { return node.whyNotRun != NotRunReason::NotFound; }

std::vector<const ClassDecl*> runningClassesOf(const Analysis& analysis) {
  std::vector<const ClassDecl*> classes;
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (classes.empty() || classes.back() != node.runningClass) classes.push_back(node.runningClass);
  dropRepeats(classes);
  return classes;
}

/// Whether the other side, which has no such step, may only have failed to see it.
bool mayHide(const State& other, const TestNode& node) {
  const ClassDecl& type = *node.runningClass;
  const ClassDecl& author = node.method ? *node.method->owner : type;
  if (std::ranges::binary_search(other.unreadFiles, type.file) ||
      std::ranges::binary_search(other.unreadFiles, author.file))
    return true;
  if (!node.isInherited()) return false;
  const ClassDecl* twin = reflection::findClass(*other.analysis->declarations, type.name, type.file);
  if (!twin) return !author.library.empty() && other.read(type.file).ok();
  return !graph::unknownBaseOf(*twin).empty() && graph::unknownBaseOf(*twin) != graph::unknownBaseOf(type);
}

}  // namespace

StepPairs::StepPairs(const Sides<State>& states) {
  pairClasses(states);
  stepsByName_.resize(classes_.size());
  for (size_t number = 0; number < classes_.size(); ++number)
    stepsByName_[number].reserve(classes_[number].latest().methods.size());
  for (const Scope& scope : states.after.analysis->scopes)
    for (const TestNode& node : scope.nodes) addStep(node, &Step::after);
  for (const Scope& scope : states.before.analysis->scopes)
    for (const TestNode& node : scope.nodes) addStep(node, &Step::before);
  markUnseen(states);
}

/// Two modules may each have a class of one name, so one in the same file is taken before one that has moved.
void StepPairs::pairClasses(const Sides<State>& states) {
  HashMap<std::string_view, std::vector<ClassNumber>> byName;
  for (const ClassDecl* type : runningClassesOf(*states.after.analysis)) {
    byName[type->name].push_back(numberOfClass_[type] = static_cast<ClassNumber>(classes_.size()));
    classes_.push_back({{.after = type}});
  }
  std::vector<const ClassDecl*> unpaired = runningClassesOf(*states.before.analysis);
  for (const bool needsSameFile : {true, false}) {
    std::erase_if(unpaired, [&](const ClassDecl* type) {
      for (const ClassNumber number : byName[type->name]) {
        RunningClass& candidate = classes_[number];
        if (candidate.before || (needsSameFile && candidate.after->file != type->file)) continue;
        candidate.before = type;
        numberOfClass_[type] = number;
        return true;
      }
      return false;
    });
  }
  for (const ClassDecl* type : unpaired) {
    numberOfClass_[type] = static_cast<ClassNumber>(classes_.size());
    classes_.push_back({{.before = type}});
  }
}

void StepPairs::addStep(const TestNode& node, const TestNode* Sides<const TestNode*>::* side) {
  if (!isStep(node)) return;
  const ClassNumber owner = numberOfClass_.at(node.runningClass);
  const auto [known, isNew] = stepsByName_[owner].try_emplace(node.name(), static_cast<StepNumber>(steps_.size()));
  if (isNew) {
    classes_[owner].steps.push_back(known->second);
    steps_.push_back({.owner = owner});
  }
  // A method with the annotations of two frameworks is in two scopes.
  if (const TestNode*& place = steps_[known->second].*side; !place) place = &node;
}

void StepPairs::markUnseen(const Sides<State>& states) {
  const auto isSeen = [](const TestNode* node) { return node && node->method; };
  for (Step& step : steps_) {
    if (isSeen(step.before) && !isSeen(step.after)) step.isUnseen = mayHide(states.after, *step.before);
    if (isSeen(step.after) && !isSeen(step.before)) step.isUnseen = mayHide(states.before, *step.after);
  }
}

std::optional<StepNumber> StepPairs::find(const TestNode& node) const {
  return isStep(node) ? find(node.runningClass, node.name()) : std::nullopt;
}

std::optional<StepNumber> StepPairs::find(const BriefNode& node) const {
  return isStep(node) ? find(node.runningClass, node.name) : std::nullopt;
}

std::optional<StepNumber> StepPairs::find(const ClassDecl* runningClass, std::string_view name) const {
  const auto owner = numberOfClass_.find(runningClass);
  if (owner == numberOfClass_.end()) return {};
  const auto step = stepsByName_[owner->second].find(name);
  if (step == stepsByName_[owner->second].end()) return {};
  StepNumber number = step->second;
  for (auto joined = joinedTo_.find(number); joined != joinedTo_.end(); joined = joinedTo_.find(number))
    number = joined->second;
  return number;
}

void StepPairs::joinClasses(ClassNumber removed, ClassNumber added) {
  classes_[added].before = std::exchange(classes_[removed].before, nullptr);
  for (const StepNumber number : std::exchange(classes_[removed].steps, {})) {
    steps_[number].owner = added;
    if (const auto twin = stepsByName_[added].find(steps_[number].before->name()); twin != stepsByName_[added].end())
      joinSteps(number, twin->second);
    else
      classes_[added].steps.push_back(number);
  }
}

void StepPairs::joinSteps(StepNumber removed, StepNumber added) {
  steps_[added].before = std::exchange(steps_[removed].before, nullptr);
  joinedTo_[removed] = added;
}

}  // namespace afv::changes
