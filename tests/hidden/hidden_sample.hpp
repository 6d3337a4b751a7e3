#pragma once

// Turns a few lines of Java into their hidden dependencies, as text that a test can compare.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "graph/hidden_edges.hpp"
#include "helpers/sample_project.hpp"
#include "support/text.hpp"

namespace afv::test {

inline std::vector<Diagnostic> undeclaredDependenciesOf(const Analysis& analysis) {
  std::vector<Diagnostic> warnings = analysis.diagnostics;
  std::erase_if(warnings, [](const Diagnostic& it) { return it.code != "undeclared-dependency"; });
  return warnings;
}

/// As "add>find:client", sorted. It also expects `check` to warn exactly as `show` does.
inline std::string hiddenEdgesOf(std::string_view files, const std::string& path = ".") {
  const SampleProject project(files);
  const Analysis analysis = project.analyse({.paths = {path}});
  EXPECT_EQ(undeclaredDependenciesOf(project.analyse({.paths = {path}, .detail = Detail::Faults})),
            undeclaredDependenciesOf(analysis));
  EXPECT_EQ(std::ranges::count(analysis.diagnostics, "syntax-error", &Diagnostic::code), 0) << files;
  std::vector<std::string> edges;
  for (const Scope& scope : analysis.scopes) {
    for (const Edge& edge : scope.edges) {
      if (edge.kind != Edge::Kind::Hidden) continue;
      const TestNode& writer = scope.nodes[edge.from];
      const TestNode& reader = scope.nodes[edge.to];
      const bool isOneClass = writer.runningClass == reader.runningClass;
      edges.push_back(fmt::format("{}>{}:{}", isOneClass ? std::string(writer.name()) : graph::shortIdOf(writer),
                                  isOneClass ? std::string(reader.name()) : graph::shortIdOf(reader),
                                  graph::fieldsOf(edge)));
    }
  }
  std::ranges::sort(edges);
  return join(edges, " ");
}

}  // namespace afv::test
