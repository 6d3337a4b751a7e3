#include <fmt/core.h>

#include "fuzz/fuzzing.hpp"
#include "render/terminal/results.hpp"
#include "results/results.hpp"

namespace {

/// Each line is the name of a row, so that most of the fuzzer's effort goes into names.
std::string reportOfNames(std::string_view names) {
  std::string report = "<testsuite>";
  for (const std::string_view name : afv::splitLines(names)) {
    for (const char* type : {"shop.PayTest", "bank.LedgerTest", "A ledger"})
      report += fmt::format(R"(<testcase classname="{}" name="{}" time="1"><{} message="m"/></testcase>)", type, name,
                            name.size() % 2 == 0 ? "skipped" : "failure");
  }
  return report + "</testsuite>";
}

}  // namespace

void afv::test::fuzz(std::string_view input) {
  static const SampleProject project(fuzzedProject);
  static const Analysis analysis = project.analyse();
  project.write("report.xml", input.starts_with('<') ? std::string(input) : reportOfNames(input));
  const TestRunData run = results::readLastRun({.root = project.root(), .globs = {"report.xml"}}, analysis);
  const render::View view{.analysis = analysis, .run = &run, .readSource = project.textSource()};
  requireValidOutput(view, input);
  if (!isValidUtf8(render::resultsText(view, {}))) std::abort();
}
