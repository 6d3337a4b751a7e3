// Tells a method's status from the problems that were kept for it.

#include "results/join/file_results.hpp"

namespace afv::results {
namespace {

const KeptProblem* firstOfKind(const KeptProblem* problem, KeptProblem::Kind kind) {
  while (problem && problem->kind != kind) problem = problem->next;
  return problem;
}

}  // namespace

const KeptProblem* KeptProblem::nextOfKind() const { return firstOfKind(next, kind); }

const KeptProblem* MethodTotals::first(KeptProblem::Kind kind) const { return firstOfKind(problems, kind); }

Status MethodTotals::status() const {
  if (first(KeptProblem::Kind::Failure)) return Status::Fail;
  for (const KeptProblem* reason = first(KeptProblem::Kind::Reason); reason; reason = reason->nextOfKind())
    if (reason->problem().isDependencySkip()) return Status::Skip;
  return passed == 0 ? Status::Skip : Status::Pass;
}

}  // namespace afv::results
