#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "features/run.hpp"
#include "helpers/sample_project.hpp"
#include "launch/local_machine.hpp"
#include "launch/orders/suite_file.hpp"
#include "support/text.hpp"

namespace afv::test {

/// A pom with one plugin, as a file of a SampleProject.
inline std::string pomFile(const std::string& surefire = "<version>3.5.6</version>", const std::string& more = {},
                           const std::string& testngVersion = "7.12.0") {
  return "//- pom.xml\n<project><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>"
         "<version>" +
         testngVersion +
         "</version></dependency></dependencies><build><plugins><plugin><artifactId>maven-surefire-plugin</"
         "artifactId>" +
         surefire + "</plugin>" + more + "</plugins></build></project>\n";
}

/// TestNG classes in the package `p`, as a file of a SampleProject.
inline std::string testFile(const std::string& classes, const std::string& folder = "src/test/java") {
  return "//- " + folder + "/p/Tests.java\npackage p; import org.testng.annotations.*;\n" + classes + '\n';
}

/// Plans runs of a sample project. Files that commands need are kept in memory.
class PlannedRun {
 public:
  explicit PlannedRun(const std::string& files, std::vector<std::string> buildArguments = {})
      : sample_(files), project_(sample_.root(), {.buildArguments = buildArguments}) {
    inputs.buildArguments = std::move(buildArguments);
    inputs.store = [this](std::string_view name, std::string_view text) {
      stored[std::string(name)] = text;
      return "/store/" + std::string(name);
    };
  }

  launch::RunPlan plan(const std::vector<std::string>& selectors) {
    return plan([&](const features::RunSources& read) { return launch::chooseTests(read.ofRuns.scopes, selectors); });
  }

  launch::RunPlan plan(const std::function<launch::Choice(const features::RunSources&)>& choose) {
    stored.clear();
    sources_ = features::getRunSources(project_, {.suiteFile = inputs.namedSuite, .isAlone = inputs.wantsAlone});
    return launch::planRun(sources_.ofRuns, choose(sources_), inputs);
  }

  /// One line for each command, without quotes.
  std::string commands(const std::vector<std::string>& selectors) {
    std::vector<std::string> lines;
    for (const launch::BuildCommand& command : plan(selectors).commands)
      lines.push_back(join(command.call.arguments, " "));
    return join(lines, "\n");
  }

  /// The steps that the last plan has the listener keep in its first job.
  std::string keptSteps() const {
    const std::string& text = stored.at("job-0/autoflowview-selection.txt");
    return text.substr(text.find('\n', text.find('\n') + 1) + 1);
  }

  std::string suiteFile(const std::vector<std::string>& selectors, const std::string& path = ".") {
    return features::getSuiteFile(project_, features::getFlows(project_, {.paths = {path}}, selectors));
  }

 private:
  SampleProject sample_;
  features::Project project_;
  launch::LocalMachine machine_;
  features::RunSources sources_;

 public:
  launch::PlanningInputs inputs = machine_.inputs(project_.workspace());
  std::map<std::string, std::string> stored;
};

}  // namespace afv::test
