#pragma once

#include <string>
#include <utility>
#include <vector>

#include "cli/arguments/options.hpp"
#include "cli/output/progress.hpp"
#include "features/explained_error.hpp"
#include "features/flows.hpp"
#include "features/last_run.hpp"
#include "features/project.hpp"
#include "launch/plan.hpp"
#include "render/view.hpp"
#include "support/program_end.hpp"
#include "support/shell.hpp"

namespace afv::cli {

/// The project, paths and reports that a command line names, in the form that the features take.
class CommandInput {
 public:
  enum class SettingsProblems : bool { ArePrinted, AreFindings };

  /// The options must outlive it. Throws UserError if a path or the root cannot be opened.
  explicit CommandInput(const CommandOptions& options, SettingsProblems problems = SettingsProblems::ArePrinted);

  features::Project& project() const { return project_; }
  /// The named paths, or else the current folder.
  const features::Target& target() const { return target_; }
  features::ReportChoice reports() const;
  /// A path as the user typed it, as a path from the root. Throws UserError if it cannot be opened.
  std::string pathFromRoot(const std::string& typed) const;

  /// Calls a feature, and shows `activity` on a terminal if it takes long. What may explain a refusal is printed first.
  auto ask(std::string activity, const auto& feature) const {
    try {
      const Progress progress(std::move(activity));
      return feature();
    } catch (const features::ExplainedError& error) {
      printFindings(error.causes);
      throw;
    }
  }
  /// The flows of the target, narrowed by `--select`. They live until the program ends.
  const features::Flows& askForFlows() const;
  TestRunData askForLastRun(const features::Flows& flows, const features::ReportChoice& choice) const;
  /// Null without `--history`. It lives until the program ends, and its warnings are printed unless the format is JSON.
  const history::History* askForHistory(const features::Flows& flows) const;

  /// What the user would type, in their shell and from the current folder.
  std::string lineOf(const launch::ProgramCall& call) const;

  /// It must not outlive this object. Its paths lead from the current folder.
  render::View view(const Analysis& analysis, const TestRunData* run = nullptr) const;
  /// Prints the worst of the diagnostics, and those of the run, on standard error.
  void printFindings(std::vector<Diagnostic> diagnostics, const TestRunData* run = nullptr) const;

 private:
  const CommandOptions& options_;
  Shell shell_;
  features::Project& project_;
  features::Target target_;
};

}  // namespace afv::cli
