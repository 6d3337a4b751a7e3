#pragma once

#include <map>
#include <string>
#include <vector>

#include "helpers/sample_project.hpp"
#include "launch/local_machine.hpp"
#include "launch/suite_file.hpp"
#include "support/text.hpp"

namespace afv::test {

/// A pom with one plugin, as a file of a SampleProject.
inline std::string pomFile(const std::string& surefire = "<version>3.5.6</version>", const std::string& more = {}) {
  return "//- pom.xml\n<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId>" + surefire +
         "</plugin>" + more + "</plugins></build></project>\n";
}

/// TestNG classes in the package `p`, as a file of a SampleProject.
inline std::string testFile(const std::string& classes, const std::string& folder = "src/test/java") {
  return "//- " + folder + "/p/Tests.java\npackage p; import org.testng.annotations.*;\n" + classes + '\n';
}

/// Plans runs of a sample project. Files that commands need are kept in memory.
class PlannedRun {
 public:
  explicit PlannedRun(const std::string& files)
      : project(files),
        workspace_(project.root()),
        machine_(workspace_, [this](const auto& suites) { return analyse(suites); }) {
    inputs.store = [this](std::string_view name, std::string_view text) {
      stored[std::string(name)] = text;
      return "/store/" + std::string(name);
    };
  }

  launch::RunPlan plan(const std::vector<std::string>& selectors) const {
    const Analysis analysis = analyse(paths);
    return launch::planRun(analysis, graph::select(analysis.scopes, selectors), inputs);
  }

  /// One line for each command, without quotes.
  std::string commands(const std::vector<std::string>& selectors) const {
    std::vector<std::string> lines;
    for (const launch::BuildCommand& command : plan(selectors).commands)
      lines.push_back(join(command.call.arguments, " "));
    return join(lines, "\n");
  }

  std::string suiteFile(const std::vector<std::string>& selectors) const {
    const Analysis analysis = analyse(paths);
    return launch::suiteFileFor(analysis, graph::select(analysis.scopes, selectors), inputs);
  }

  SampleProject project;

 private:
  /// On a machine without Maven, whose version would decide that of Surefire.
  Analysis analyse(const std::vector<std::string>& files) const {
    return project.analyse({.paths = files, .buildArguments = inputs.buildArguments, .machine = build::Machine{}});
  }

  workspace::Workspace workspace_;
  launch::LocalMachine machine_;

 public:
  launch::PlanningInputs inputs = machine_.inputs();
  std::vector<std::string> paths = {"."};
  std::map<std::string, std::string> stored;
};

}  // namespace afv::test
