#pragma once

#include <span>
#include <vector>

#include "hidden/needs.hpp"
#include "model/analysis.hpp"

namespace afv::analysis {

struct RulesInputs;

/// Finds the hidden dependencies among the classes of one module, as far as they concern the request's paths.
class HiddenDependencies {
 public:
  HiddenDependencies(const RulesInputs& shared, const Module& module, std::span<const ClassDecl* const> classes);

  /// The classes whose tests may share a field. Even a scope for faults alone must have all their steps.
  const HashSet<const ClassDecl*>& sharers() const { return sharers_; }

  /// Adds the edges to the ordered scopes of all the module's classes, and gives the warnings.
  std::vector<Diagnostic> link(std::span<Scope> scopes) const;
  /// The same warnings, from the scopes for faults alone. Only the few classes that may have one are put in order.
  std::vector<Diagnostic> check(std::span<const Scope> scopes) const;

 private:
  std::vector<Diagnostic> warningsOf(const Scope& scope, std::span<const hidden::Need> needs) const;

  const RulesInputs& shared_;
  const Module& module_;
  std::span<const ClassDecl* const> classes_;
  hidden::ClassTest isWanted_;
  std::vector<hidden::Sharing> sharings_;
  HashSet<const ClassDecl*> sharers_;
};

}  // namespace afv::analysis
