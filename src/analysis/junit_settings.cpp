// Reads those of the JUnit Platform's configuration parameters that bear on the order of Jupiter's tests.

#include "analysis/junit_settings.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/modules.hpp"
#include "build/repository/machine.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::analysis {
namespace {

void noteJUnitSettingsOf(TestTask& task, std::string_view fileText) {
  // In JUnit's order of precedence. A system property whose value is not known may have any.
  const auto valueOf = [&](const std::string& key, const char* ifUnknown) -> std::string {
    const std::string name = "junit.jupiter." + key;
    if (auto stated = build::findAssignedValue(task.platformSettings, name)) return *stated;
    const auto given = task.systemPropertyValues.find(name);
    if (given != task.systemPropertyValues.end()) return given->second;
    if (std::ranges::count(task.systemProperties, name) > 0) return ifUnknown;
    return build::findAssignedValue(fileText, name).value_or("");
  };
  const auto mayBe = [&](const std::string& key, const char* value) {
    return build::inSmallLetters(valueOf(key, value)) == value;
  };
  const bool isParallel = mayBe("execution.parallel.enabled", "true");
  const bool mixesTests = isParallel && mayBe("execution.parallel.mode.default", "concurrent");
  const std::string classMode = "execution.parallel.mode.classes.default";
  const bool mixesClasses =
      valueOf(classMode, "any").empty() ? mixesTests : isParallel && mayBe(classMode, "concurrent");
  task.reordersJupiterTests = mixesTests || !valueOf("testmethod.order.default", "any").empty();
  task.reordersJupiterClasses = mixesClasses || !valueOf("testclass.order.default", "any").empty();
}

}  // namespace

void noteJUnitSettings(const workspace::Workspace& workspace, const workspace::Listing& listing,
                       std::span<Module> modules) {
  // Which source set a file is in is left aside, as a wrong mark only costs certainty.
  std::vector<std::string> texts(modules.size());
  for (const std::string& file : listing.serviceFiles)
    if (fileNameOf(file) == workspace::junitSettingsName)
      if (const Module* owner = findModuleOf(file, modules, workspace))
        texts[owner - modules.data()] += workspace.read(file).text + '\n';
  for (size_t index = 0; index < modules.size(); ++index)
    for (TestTask& task : modules[index].tasks) noteJUnitSettingsOf(task, texts[index]);
}

}  // namespace afv::analysis
