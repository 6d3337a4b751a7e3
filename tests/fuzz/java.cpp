#include "fuzz/fuzzing.hpp"

void afv::test::fuzz(std::string_view input) {
  static const SampleProject project;
  workspace::Workspace workspace(project.root());
  workspace.setBuffer("Fuzzed.java", std::string(input));
  const char* version = input.size() % 2 == 0 ? "7.12.0" : "6.14.3";
  const bool isCheck = input.size() % 3 == 0;
  const Analysis analysis = analysis::analyse(
      workspace, {.testngVersion = version, .detail = isCheck ? Detail::Faults : Detail::OrderReasons});
  const render::View view{.analysis = analysis, .readSource = workspace.textSource()};
  if (!isCheck)
    requireValidOutput(view, input);
  else if (!isValidUtf8(render::checkText(view, {})))
    std::abort();
}
