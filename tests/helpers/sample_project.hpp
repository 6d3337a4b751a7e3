#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analyse.hpp"

namespace afv::test {

struct SampleFile {
  std::string_view path;
  std::string_view text;
};

/// The files in a text that has each after a line `//- path`.
std::vector<SampleFile> filesIn(std::string_view text);

/// A project in a temporary folder, removed afterwards. `files` holds several files, each after a line `//- path`.
/// Text before the first such line is `Sample.java`, and gets `import org.testng.annotations.*;` on its first line.
class SampleProject {
 public:
  explicit SampleProject(std::string_view files = {});
  SampleProject(const SampleProject&) = delete;
  SampleProject& operator=(const SampleProject&) = delete;
  ~SampleProject();

  const std::filesystem::path& root() const { return root_; }
  void write(std::string_view path, std::string_view content) const;

  /// Analyses what is on disk now.
  Analysis analyse(analysis::Request request = {}) const;
  TextSource textSource() const;

 private:
  std::filesystem::path root_;
};

/// The node with this id. Throws if there is none.
const TestNode& nodeOf(const Analysis& analysis, std::string_view id);

std::vector<std::string> doubtsOf(const Scope& scope);

std::vector<std::string> textsOf(const std::vector<StepId>& ids);

/// A line for each error and warning, as `Sample.java:3:29 error missing-method`.
std::vector<std::string> faultsOf(const Analysis& analysis);

}  // namespace afv::test
