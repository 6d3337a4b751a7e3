// Indexes what the declared runs select by class, since only the few classes with a fault are ever asked for.

#include "analysis/tasks/selected_steps.hpp"

#include <algorithm>

namespace afv::analysis {

void SelectedSteps::add(const testng::RunFindings& run) {
  for (const ClassDecl* type : run.classes) byClass_.try_emplace(type->name);
  for (Steps rest = run.selectedSteps; !rest.empty();) {
    // The steps of a class are neighbours, and all point to its one name.
    const std::string_view name = rest.front().first;
    const auto end = std::ranges::find_if(rest, [name](const Step& step) { return step.first.data() != name.data(); });
    byClass_[name].emplace_back(rest.begin(), end);
    rest = {end, rest.end()};
  }
}

void SelectedSteps::addStepsOf(std::string_view className, HashSet<std::string_view>& names) const {
  const auto found = byClass_.find(className);
  if (found == byClass_.end()) return;
  for (const Steps steps : found->second)
    for (const Step& step : steps) names.insert(step.second);
}

}  // namespace afv::analysis
