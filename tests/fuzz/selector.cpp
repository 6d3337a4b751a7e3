#include "graph/selector.hpp"

#include "fuzz/fuzzing.hpp"
#include "support/error.hpp"

void afv::test::fuzz(std::string_view input) {
  static const SampleProject project(fuzzedProject);
  static const Analysis analysis = project.analyse();
  const std::vector<std::string_view> lines = splitLines(input);
  const std::vector<std::string> selectors(lines.begin(), lines.end());
  const auto ambiguity = input.size() % 2 == 0 ? graph::Ambiguity::Allow : graph::Ambiguity::Refuse;
  try {
    const Analysis narrowed = graph::narrow(analysis, graph::select(analysis.scopes, selectors, ambiguity));
    requireValidOutput({.analysis = narrowed, .readSource = project.textSource()}, input);
  } catch (const UserError& refusal) {
    if (std::string_view(refusal.what()).empty()) std::abort();
  }
}
