#include "fuzz/fuzzing.hpp"

void afv::test::fuzz(std::string_view input) {
  static const SampleProject project(fuzzedProject);
  static workspace::Workspace workspace(project.root());
  workspace.setBuffer("testng.xml", std::string(input));
  const Analysis analysis = analysis::analyse(workspace, {.paths = {"testng.xml"}, .detail = Detail::OrderReasons});
  requireValidOutput({.analysis = analysis, .readSource = workspace.textSource()}, input);
}
