// Lists the tests that a run selects, which is far less work than drawing and ordering them.

#include "frameworks/testng/scope/listed_tests.hpp"

namespace afv::testng {

void listTests(const TestngPlan& plan, TestListing listing, RunFindings& findings) {
  if (!plan.unknowns.hiddenChanges.empty())
    findings.whyOthersMayRun = plan.unknowns.hiddenChanges;
  else if (plan.unknowns.hasFactory)
    findings.whyOthersMayRun = "a factory may add other classes";
  if (listing == TestListing::No) return;

  for (const RunningClass& running : plan.table.classes) {
    bool mayHaveOtherGroups = running.facts->partlyKnown != nullptr;
    for (const ClassFacts* level = running.facts; level && !plan.unknowns.hiddenGroups.empty(); level = level->base)
      mayHaveOtherGroups = mayHaveOtherGroups || level->hasUnknowns;
    for (const StepNumber test : running.tests()) {
      const Step& step = plan.table.steps[test];
      const bool isDeselected = step.state == Step::State::Deselected;
      findings.tests.push_back({.runningClass = &running.type(),
                                .method = step.definition->method,
                                .isSelected = step.state == Step::State::Runs,
                                .mayRun = !isDeselected || mayHaveOtherGroups});
    }
  }
}

}  // namespace afv::testng
