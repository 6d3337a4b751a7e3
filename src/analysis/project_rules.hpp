#pragma once

#include <span>
#include <vector>

#include "analysis/module_rules.hpp"
#include "model/analysis.hpp"

namespace afv::analysis {

struct ProjectFindings : Findings {
  DeclaredRuns declared;
};

/// The findings of the request's suite files, then those of its modules. `classes` has those of each module.
ProjectFindings applyRules(const RulesInputs& shared, std::span<const std::vector<const ClassDecl*>> classes);

}  // namespace afv::analysis
