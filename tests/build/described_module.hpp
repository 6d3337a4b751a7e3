#pragma once

#include <map>
#include <string>

#include "build/builds.hpp"
#include "support/paths.hpp"

namespace afv::test {

using Files = std::map<std::string, std::string>;

inline TextSource sourceOf(const Files& files) {
  return [&files](std::string_view path) {
    const auto found = files.find(std::string(path));
    return found == files.end() ? FileText{.problem = "no such file"} : FileText{.text = found->second};
  };
}

inline Module describedModule(const Files& files, const std::string& buildFile) {
  Module module{.path = std::string(folderOf(buildFile)),
                .tool = buildFile.ends_with(".xml") ? BuildTool::Maven : BuildTool::Gradle,
                .buildFile = buildFile};
  build::Builds(sourceOf(files), {}, {}).describe(module);
  return module;
}

}  // namespace afv::test
