#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "helpers/sample_project.hpp"

namespace afv::testng {

using test::faultsOf;
using test::nodeOf;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Analysis sourcesOf(std::string_view files, std::string version = {}) {
  return test::SampleProject(files).analyse({.testngVersion = std::move(version), .detail = Detail::OrderReasons});
}

/// Analyses `testng.xml`, which is made of the attributes and content of one `<test>`.
inline Analysis suiteOf(std::string_view files, std::string_view content, std::string_view head = {}) {
  const test::SampleProject project(files);
  project.write("testng.xml", "<suite name='s'>" + std::string(head) + "<test name='t'>\n" + std::string(content) +
                                  "</test></suite>");
  return project.analyse({.paths = {"testng.xml"}, .detail = Detail::OrderReasons});
}

inline std::vector<std::string> orderOf(const Analysis& analysis) {
  std::vector<std::string> ids;
  for (const Scope& scope : analysis.scopes)
    for (const NodeIndex node : scope.order) ids.push_back(scope.nodes[node].id.text());
  return ids;
}

inline std::vector<std::string> notesOf(const Diagnostic& diagnostic) {
  std::vector<std::string> notes;
  notes.reserve(diagnostic.notes.size());
  for (const Note& note : diagnostic.notes) notes.push_back(note.message);
  return notes;
}

}  // namespace afv::testng
