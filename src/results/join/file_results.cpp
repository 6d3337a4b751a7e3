// Tells a method's status from its rows and the problems that were kept for it.

#include "results/join/file_results.hpp"

namespace afv::results {

Status MethodTotals::status() const {
  if (first(ProblemText::Kind::Failure)) return Status::Fail;
  for (const ProblemText* reason = first(ProblemText::Kind::Reason); reason; reason = reason->nextOfKind())
    if (Problem::of(*reason).isDependencySkip()) return Status::Skip;
  return passed + failed == 0 ? Status::Skip : Status::Pass;
}

}  // namespace afv::results
