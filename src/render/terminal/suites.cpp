// What `suites` prints: each task, profile and suite with its command and tests, and the tests that nothing runs.

#include "render/terminal/suites.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "render/build_facts.hpp"
#include "render/terminal/scope_text.hpp"
#include "render/terminal/test_list.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// Runs of one task and profile, each in another module; or suite files that no task names.
using LikeRuns = std::vector<const DeclaredRun*>;

std::string titleOfRun(const DeclaredRun& run) {
  if (run.task.empty()) return "suite files that no task runs";
  return run.profile.empty() ? run.task : fmt::format("{}, profile {}", run.task, run.profile);
}

size_t testsIn(const LikeRuns& runs) {
  size_t tests = 0;
  for (const DeclaredRun* run : runs) tests += run->tests.size();
  return tests;
}

/// What the plain command runs comes first, then profiles, then the suite files that no task names.
std::vector<LikeRuns> groupLikeRuns(std::span<const DeclaredRun> runs) {
  std::map<std::string, size_t> placeOfTitle;
  std::vector<LikeRuns> groups;
  for (const DeclaredRun& run : runs) {
    const auto [place, isNew] = placeOfTitle.try_emplace(titleOfRun(run), groups.size());
    (isNew ? groups.emplace_back() : groups[place->second]).push_back(&run);
  }
  std::ranges::stable_sort(
      groups, {}, [](const LikeRuns& group) { return std::pair(group[0]->task.empty(), !group[0]->profile.empty()); });
  return groups;
}

class SuitesPrinter {
 public:
  SuitesPrinter(const View& view, Terminal terminal, SuitesListing listing)
      : view_(view), text_(terminal), listing_(listing) {}

  std::string print() {
    const std::vector<DeclaredRun>& runs = view_.analysis.runs;
    if (runs.empty() && !view_.analysis.scopes.empty())
      text_
          .addWrapped(listing_.isOfSelection ? "No task, profile or suite is known to run that."
                                             : "No test task or suite file is declared here.")
          .endLine();
    for (const LikeRuns& group : groupLikeRuns(runs)) printGroup(group);
    printDoubts();
    const IdleTests idle = idleTestsOf(view_.analysis);
    printIdleTests("never run", idle.leftOut);
    printIdleTests("never run, unless a missing parent pom runs them", idle.probablyLeftOut);
    if (listing_.namesAll || listing_.isOfSelection) {
      printIdleTests("disabled in the source", idle.disabled);
    } else if (!idle.disabled.empty()) {
      text_.startParagraph()
          .addWrapped(fmt::format("The source disables {}.", counted(idle.disabled.size(), "test")), Ink::Dim)
          .endLine();
      isCut_ = true;
    }
    if (isCut_)
      text_.startParagraph()
          .addWrapped("To see more, name a folder, or add --select CLASS or --all.", Ink::Dim)
          .endLine();
    return text_.take();
  }

 private:
  /// Too many runs to read become counts, and the largest of each group.
  bool isSummary() const {
    constexpr size_t mostRuns = 10;
    return !listing_.namesAll && view_.analysis.runs.size() > mostRuns;
  }

  void printGroup(LikeRuns runs) {
    // Every module inherits the tasks of its parent, whether or not it has tests for them.
    const auto isEmpty = [](const DeclaredRun* run) { return run->tests.empty() && run->suiteFiles.empty(); };
    if (!listing_.namesAll && !std::ranges::all_of(runs, isEmpty)) std::erase_if(runs, isEmpty);
    std::vector<std::string> facts;
    if (runs.size() > 1)
      facts.push_back(fmt::format("{} in {}", counted(testsIn(runs), "test"),
                                  counted(runs.size(), runs[0]->task.empty() ? "suite file" : "module")));
    addRuledHeading(text_, titleOfRun(*runs[0]), facts);
    constexpr size_t mostInSummary = 3;
    const size_t shown =
        isSummary() && !listing_.isOfSelection && runs.size() > mostInSummary + 1 ? mostInSummary : runs.size();
    if (isSummary())
      std::ranges::stable_sort(runs, std::greater(), [](const DeclaredRun* run) { return run->tests.size(); });
    for (const DeclaredRun* run : std::span(runs).first(shown)) printRun(*run);
    if (shown < runs.size()) text_.add(fmt::format("and {} more", runs.size() - shown), Ink::Dim).endLine();
  }

  void printRun(const DeclaredRun& run) {
    const Module* module = view_.analysis.findModule(run.module);
    text_.add(run.module == "." && module ? module->name : run.module, Ink::Bold).add("  ");
    text_.add(run.isSkipped ? "skipped" : counted(run.tests.size(), "test"), Ink::Dim);
    if (!run.doubts.empty()) text_.add(", not certain " + marksOf(run.doubts), Ink::Dim);
    text_.endLine();
    for (const std::string& file : run.suiteFiles) text_.add("  suite " + view_.pathForUser(file), Ink::Dim).endLine();
    if (!run.command.empty() && !run.isSkipped) addCommand(text_.padTo(2), view_, run.commandFolder, run.command);
    if (isSummary())
      isCut_ = true;
    else
      isCut_ |= addTestList(text_, std::vector<StepIdView>(run.tests.begin(), run.tests.end()), listing_.namesAll);
  }

  /// Many runs share a doubt, as of a parent pom, so each is numbered and said once. As "[1] [3]".
  std::string marksOf(const std::vector<std::string>& doubts) {
    std::vector<std::string> marks;
    for (const std::string& doubt : doubts) {
      const auto [number, isNew] = numberOfDoubt_.try_emplace(doubt, doubts_.size() + 1);
      if (isNew) doubts_.emplace_back(doubt);
      marks.push_back(fmt::format("[{}]", number->second));
    }
    dropRepeats(marks);
    return join(marks, " ");
  }

  void printDoubts() {
    if (doubts_.empty()) return;
    text_.startParagraph().add("These lists are not certain:", Ink::Yellow).endLine();
    for (size_t index = 0; index < doubts_.size(); ++index)
      text_.add(fmt::format("  [{}] ", index + 1)).addWrapped(doubts_[index]).endLine();
  }

  void printIdleTests(std::string_view title, const std::vector<IdleTest>& tests) {
    if (tests.empty()) return;
    const std::string size = counted(tests.size(), "test");
    addRuledHeading(text_, title, {&size, 1});
    std::map<std::string_view, std::vector<StepIdView>> byReason;
    for (const IdleTest& test : tests) byReason[test.why].emplace_back(test.node->id);
    for (const auto& [why, ids] : byReason) {
      text_.add(why, Ink::Bold).add("  ").add(counted(ids.size(), "test"), Ink::Dim).endLine();
      isCut_ |= addTestList(text_, ids, listing_.namesAll);
    }
  }

  const View& view_;
  TerminalText text_;
  SuitesListing listing_;
  std::vector<std::string_view> doubts_;
  std::map<std::string_view, size_t> numberOfDoubt_;
  bool isCut_ = false;  ///< Something has been counted and not named.
};

}  // namespace

std::string suitesText(const View& view, Terminal terminal, SuitesListing listing) {
  return SuitesPrinter(view, terminal, listing).print();
}

}  // namespace afv::render
