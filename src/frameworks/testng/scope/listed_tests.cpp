// Lists the tests that a run selects, which is far less work than drawing and ordering them.

#include "frameworks/testng/scope/listed_tests.hpp"

#include <algorithm>

namespace afv::testng {

void listTests(const TestngPlan& plan, TestListing listing, RunFindings& findings) {
  if (!plan.unknowns.hiddenChanges.empty())
    findings.whyOthersMayRun = plan.unknowns.hiddenChanges;
  else if (plan.unknowns.hasFactory)
    findings.whyOthersMayRun = "a factory may add other classes";
  if (listing == TestListing::No) return;

  const RunSettings& settings = plan.context.settings;
  if (settings.suiteTest) findings.suiteTests.push_back({std::string(settings.name)});
  const bool runsInTurn = settings.suiteTest && settings.options.parallel != "tests";
  for (const RunningClass& running : plan.table.classes) {
    const auto runs = [&](StepNumber test) { return plan.table.steps[test].state == Step::State::Runs; };
    if (runsInTurn && std::ranges::any_of(running.tests(), runs))
      findings.suiteTests.back().classes.push_back(&running.type());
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
