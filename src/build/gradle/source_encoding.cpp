// Finds the encoding of a Gradle project's sources: that of its JavaCompile tasks, or else that of Gradle's own JVM.

#include "build/gradle/source_encoding.hpp"

#include <ranges>

#include "build/repository/maven_options.hpp"
#include "support/text.hpp"

namespace afv::build {

std::string sourceEncodingOf(const GradleProject& project) {
  for (const GradleSetting& setting : std::views::reverse(project.settings)) {
    if (setting.arguments.size() != 1 || !setting.route.ends_with("options.encoding")) continue;
    if (setting.route.starts_with(javaCompileTasks) || contains(setting.route, "compileTestJava."))
      return setting.arguments[0].isText() ? validUtf8(setting.arguments[0].text) : "";
  }
  const auto& properties = project.build->projects[0].properties;
  const auto jvmOptions = properties.find("org.gradle.jvmargs");
  if (jvmOptions == properties.end()) return {};
  return validUtf8(mavenOptionsOf(splitArguments(jvmOptions->second.text)).properties["file.encoding"]);
}

}  // namespace afv::build
