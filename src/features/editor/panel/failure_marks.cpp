// Answers "on which lines did the last run fail?".
#include "features/editor/panel/failure_marks.hpp"

#include "results/explain/digest.hpp"
#include "support/paths.hpp"

namespace afv::features {

std::vector<FailureMark> getFailureMarks(const Flows& flows, const TestRunData& run) {
  std::vector<FailureMark> marks;
  for (const results::RootCause& cause : results::allCausesOf(run, flows.whole)) {
    for (const results::PlacedFailure& failure : cause.failures) {
      if (failure.declaration.file.empty()) continue;
      marks.push_back({.id = std::string(cause.outcome->id.text()),
                       .message = std::string(failure.problem->messageOrType()),
                       .thrownAt = {joinPath(flows.root, failure.file), failure.line},
                       .declaration = {joinPath(flows.root, failure.declaration.file), failure.declaration.span.line}});
    }
  }
  return marks;
}

}  // namespace afv::features
