#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "support/program_output.hpp"
#include "support/text_source.hpp"

namespace afv::workspace {

/// Asks the user's own git about the repository that holds a folder. It changes nothing, and never fetches. Paths are
/// from that folder. Any thread may use it. Its calls throw UserError if git cannot answer.
class Git {
 public:
  struct Entry {
    std::string path;
    std::string id;
    EntryKind kind = EntryKind::File;  ///< A submodule is a folder.
  };

  /// What starts git. Tests give their own, to choose its answers.
  using Runner = std::function<decltype(runForOutput)>;

  explicit Git(const std::filesystem::path& folder, Runner runner = runForOutput);

  /// The id of the commit that the user means. `REV...` is where the current branch left `REV`.
  std::string commitOf(std::string_view revision) const;
  std::vector<Entry> entriesOf(const std::string& commit) const;
  /// The files of the commit that may be otherwise on the disk.
  std::vector<std::string> changedSince(const std::string& commit) const;
  /// The files that git does not expect on the disk, as in a sparse checkout.
  std::vector<std::string> sparsePaths() const;
  /// The files and folders on the disk that git is told to ignore.
  std::vector<std::string> ignoredPaths() const;
  /// The contents of files, by their ids. This never throws: a failure is each text's problem.
  std::vector<FileText> read(std::span<const std::string> ids) const;

 private:
  ProgramOutput run(std::vector<std::string> arguments, std::string input = {}) const;
  std::string ask(std::vector<std::string> arguments) const;
  std::string resolve(std::string_view revision) const;
  [[noreturn]] void refuse(const std::string& problem, std::string_view otherwise) const;

  std::string folder_;
  Runner runner_;
};

}  // namespace afv::workspace
