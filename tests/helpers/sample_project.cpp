#include "helpers/sample_project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::test {

constexpr std::string_view fileMarker = "//- ";

std::vector<SampleFile> filesIn(std::string_view text) {
  std::vector<SampleFile> files;
  for (size_t next = text.find(fileMarker); next != std::string_view::npos;) {
    const size_t pathStart = next + fileMarker.size();
    const size_t contentStart = std::min(text.find('\n', pathStart), text.size() - 1) + 1;
    next = text.find(fileMarker, contentStart);
    files.push_back(
        {trim(text.substr(pathStart, contentStart - pathStart)), text.substr(contentStart, next - contentStart)});
  }
  return files;
}

SampleProject::SampleProject(std::string_view files) {
  std::random_device random;
  root_ = std::filesystem::canonical(std::filesystem::temp_directory_path()) /
          fmt::format("afv-test-{:x}{:x}", random(), random());
  std::filesystem::create_directory(root_);

  if (const std::string_view first = files.substr(0, files.find(fileMarker)); !trim(first).empty())
    write("Sample.java", fmt::format("import org.testng.annotations.*;{}", first));
  for (const auto& [path, text] : filesIn(files)) write(path, text);
}

SampleProject::~SampleProject() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

void SampleProject::write(std::string_view path, std::string_view content) const {
  const std::filesystem::path file = root_ / toNativePath(path);
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
}

Analysis SampleProject::analyse(analysis::Request request) const {
  workspace::Workspace workspace(root_);
  // No test may depend on what this machine has installed.
  if (!request.machine) request.machine.emplace();
  return analysis::analyse(workspace, request);
}

TextSource SampleProject::textSource() const {
  return [root = root_](std::string_view path) { return readFile(root / toNativePath(path)); };
}

const TestNode& nodeOf(const Analysis& analysis, std::string_view id) {
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (node.id.text() == id) return node;
  throw std::out_of_range(fmt::format("no node {}", id));
}

std::vector<std::string> doubtsOf(const Scope& scope) {
  std::vector<std::string> sentences(scope.orderDoubts.size());
  std::ranges::transform(scope.orderDoubts, sentences.begin(), &OrderDoubt::sentence);
  return sentences;
}

std::vector<std::string> textsOf(const std::vector<StepId>& ids) {
  std::vector<std::string> texts(ids.size());
  std::ranges::transform(ids, texts.begin(), &StepId::text);
  return texts;
}

std::vector<std::string> faultsOf(const Analysis& analysis) {
  std::vector<std::string> faults;
  for (const Diagnostic& fault : analysis.diagnostics) {
    if (fault.severity == Severity::Info) continue;
    faults.push_back(fmt::format("{}:{}:{} {} {}", fault.file, fault.span.line, fault.span.column,
                                 fault.severity == Severity::Error ? "error" : "warning", fault.code));
  }
  return faults;
}

}  // namespace afv::test
