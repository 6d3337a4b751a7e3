#include "fuzz/fuzzing.hpp"

void afv::test::fuzz(std::string_view input) {
  static const SampleProject project;
  workspace::Workspace workspace(project.root());
  workspace.setBuffer("Fuzzed.java", std::string(input));
  const char* version = input.size() % 2 == 0 ? "7.12.0" : "6.14.3";
  const Analysis analysis = analysis::analyse(workspace, {.testngVersion = version, .detail = Detail::OrderReasons});
  requireValidOutput({.analysis = analysis, .readSource = workspace.textSource()}, input);
}
