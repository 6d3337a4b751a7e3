#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "helpers/sample_project.hpp"
#include "results/explain/overlay.hpp"
#include "results/results.hpp"
#include "support/text.hpp"

namespace afv::test {

inline const std::string surefireFolder = "target/surefire-reports/";

/// A `testcase`, where `id` is `class::name`.
inline std::string row(std::string_view id, std::string_view children = {}, std::string_view seconds = "0.001") {
  const size_t colons = id.find("::");
  return "<testcase classname='" + std::string(id.substr(0, colons)) + "' name='" + std::string(id.substr(colons + 2)) +
         "' time='" + std::string(seconds) + "'>" + std::string(children) + "</testcase>\n";
}

inline std::string suite(const std::string& rows, const std::string& attributes = {}) {
  return "<testsuite " + attributes + ">\n" + rows + "</testsuite>\n";
}

inline std::string nativeReport(const std::string& className, const std::string& rows) {
  return "<testng-results><suite><test><class name='" + className + "'>" + rows +
         "</class></test></suite></testng-results>";
}

inline const std::string failed = "<failure message='boom'/>";
inline const std::string waited = "<skipped message='Method x depends on not successfully finished methods'/>";

/// A pom that runs the tests with Surefire. `plugin` goes into the plugin's element, and `more` into the project's.
inline std::string surefirePom(const std::string& plugin = {}, const std::string& more = {}) {
  return "\n//- "
         "pom.xml\n<project><dependencies><dependency><groupId>org.testng</groupId><artifactId>testng</artifactId>"
         "<version>7.12.0</version></dependency></dependencies><build><plugins><plugin>"
         "<artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version>" +
         plugin + "</plugin></plugins></build>" + more + "</project>\n";
}

/// A TestNG class in the tests' usual folder.
inline std::string testngSource(const std::string& name, const std::string& body) {
  return "//- src/test/java/" + name + ".java\nimport org.testng.annotations.*;\npublic class " + name + " {" + body +
         "}\n";
}

/// Sources with reports.
class SampleRun : public SampleProject {
 public:
  using SampleProject::SampleProject;

  void report(const std::string& path, std::string_view content, std::chrono::seconds age = {}) const {
    write(path, content);
    std::filesystem::last_write_time(root() / path, std::filesystem::file_time_type::clock::now() - age);
  }

  TestRunData read(results::Request request = {}) const {
    request.root = root();
    return results::readLastRun(request, analyse({.paths = request.paths}));
  }

  /// Makes all files but the reports that follow look as old.
  void age(std::chrono::seconds by) const {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root()))
      std::filesystem::last_write_time(entry, entry.last_write_time() - by);
  }

  /// The verdict with its reasons, as "incomplete: No test has a result.".
  std::string verdict(const results::Request& request = {}) const {
    const TestRunData run = read(request);
    const results::RunSummary summary = results::summarise(run, analyse({.paths = request.paths}).scopes);
    return std::string(toString(summary.verdict)) + (summary.whyIncomplete.empty() ? "" : ": ") +
           join(summary.whyIncomplete, " ");
  }

  TestRunData readOnly(const std::string& rows) const {
    report(surefireFolder + "TEST-T.xml", suite(rows));
    return read();
  }
};

/// A line for each outcome, as `T::ship blocked by T::pay` or `T::add passed x3`.
inline std::vector<std::string> linesOf(const Outcomes& outcomes) {
  std::vector<std::string> lines;
  for (const TestOutcome& outcome : outcomes) {
    std::string& line = lines.emplace_back(outcome.isInSeveralModules ? std::string(outcome.module) + ':' : "");
    line.append(outcome.id.text()).append(" ").append(results::toString(results::stateOf(&outcome)));
    if (!outcome.blockedBy.empty()) line.append(" by ").append(outcome.blockedBy.text());
    if (outcome.invocations > 1) line += " x" + std::to_string(outcome.invocations);
    if (outcome.isFromOlderRun) line += " (older)";
  }
  return lines;
}

}  // namespace afv::test
