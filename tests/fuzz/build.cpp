#include <array>

#include "build/builds.hpp"
#include "fuzz/fuzzing.hpp"
#include "workspace/ignore_rules.hpp"

// The input is several files, each after a line `//- path`.
void afv::test::fuzz(std::string_view input) {
  const TextSource read = [input](std::string_view path) -> FileText {
    const std::string heading = std::string("//- ").append(path).append("\n");
    const size_t start = input.find(heading);
    if (start == std::string_view::npos) return {.problem = "no such file or directory"};
    const std::string_view rest = input.substr(start + heading.size());
    return {.text = std::string(rest.substr(0, rest.find("//- ")))};
  };
  std::array modules = {Module{.path = "shop", .tool = BuildTool::Gradle, .buildFile = "shop/build.gradle"},
                        Module{.path = "shop", .tool = BuildTool::Maven, .buildFile = "shop/pom.xml"}};
  const build::Builds builds(read, {}, {});
  for (Module& module : modules) builds.describe(module);
  for (const Module& module : modules)
    if (!isValidUtf8(module.name + module.testngVersion + join(module.suiteFiles, " "))) std::abort();
  workspace::IgnoreRules(read(".gitignore").text, ".", nullptr).ignores("shop/target/testng.xml", false);
}
