#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "changes/comparison.hpp"
#include "render/diagram/change_marks.hpp"

namespace afv::render {

/// What is said of a step, in words that can be said of several at once.
struct Predicate {
  ChangeKind kind = ChangeKind::None;
  std::string_view verb;        ///< As "stops running".
  std::string_view pluralVerb;  ///< As "stop running".
  std::string rest;             ///< It follows the verb without a space.
  bool isOfClass = false;       ///< It is said of the class, and not of its steps.

  /// A sentence without a full stop. The subject stands for `count` steps.
  std::string saidOf(std::string_view subject, size_t count) const;

  auto operator<=>(const Predicate&) const = default;
};

struct Statement {
  changes::Step step;
  Predicate predicate;
  bool goesWithClass = false;  ///< It only follows from its class being added, removed or renamed.
};

/// A statement for each change of each step. A list in one has at most `mostNames` names.
std::vector<Statement> statementsOf(const changes::Comparison& comparison, size_t mostNames);

/// Why no run has the test; empty if one has, or may have.
std::string whyItNeverRuns(const TestNode& node);

}  // namespace afv::render
