// Sorts the configuration methods that have dependencies, for the faults that sorting reports. So those are found even
// if no order is asked for.

#include <set>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/order/config_order.hpp"

namespace afv::testng {

void reportConfigCycles(const Context& context, const StepTable& table, const Dependencies& dependencies,
                        Assessment& assessment) {
  std::set<ConfigKind> acrossPlan;
  for (const RunningClass& running : table.classes) {
    std::set<ConfigKind> kinds;
    for (const StepNumber config : running.configs())
      if (table.definitionOf(config).hasDependencies()) kinds.insert(table.definitionOf(config).kind);
    for (const ConfigKind kind : kinds) {
      configsOfClass(context, table, dependencies, assessment, running, kind);
      if (spansClasses(kind)) acrossPlan.insert(kind);
    }
  }
  for (const ConfigKind kind : acrossPlan) configsOfPlan(context, table, dependencies, assessment, kind);
}

}  // namespace afv::testng
