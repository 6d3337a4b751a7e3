#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "build/described_module.hpp"
#include "build/gradle/builds.hpp"
#include "support/text.hpp"

namespace afv::test {

inline build::GradleModule gradleModuleOf(const Files& files, const std::string& folder = ".",
                                          const std::vector<std::string>& arguments = {}) {
  return build::GradleBuilds(sourceOf(files), arguments, {}).moduleOf(folder);
}

inline TestTask groovyTestTask(const std::string& script, const std::vector<std::string>& arguments = {}) {
  return gradleModuleOf({{"build.gradle", "plugins { id 'java' }\n" + script}}, ".", arguments).tasks.at(0);
}

inline TestTask kotlinTestTask(const std::string& script, const std::vector<std::string>& arguments = {}) {
  return gradleModuleOf({{"build.gradle.kts", "plugins { java }\n" + script}}, ".", arguments).tasks.at(0);
}

/// The names of the unknown aspects, or `all`.
inline std::string unknownAspectsOf(const TestTask& task) {
  const std::vector<std::string> names = {"Framework", "Classes", "Groups",    "SuiteFiles",
                                          "Order",     "Threads", "Listeners", "Skipping"};
  std::vector<std::string> unknown;
  for (size_t index = 0; index < names.size(); ++index)
    if (task.findUnknown(static_cast<UnknownSetting::Aspect>(index))) unknown.push_back(names[index]);
  return unknown == names ? "all" : join(unknown, " ");
}

}  // namespace afv::test
