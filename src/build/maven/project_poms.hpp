#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/repository/machine.hpp"
#include "build/repository/memo.hpp"
#include "build/repository/pom_file.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// An entry of `<modules>` or `<subprojects>`.
struct ListedModule {
  const PomSection* listedIn = nullptr;
  std::string pomPath;
};

/// The project's own poms as they are written, each read once. Any thread may ask.
class ProjectPoms {
 public:
  ProjectPoms(TextSource source, const Machine& machine) : read_(std::move(source)), machine_(machine) {}

  const Machine& machine() const { return machine_; }
  const TextSource& source() const { return read_; }
  /// Reads by a path from the root, which may lead out of it.
  FileText read(const std::string& path) const;
  /// It has a problem if it is missing.
  const PomFile& load(const std::string& path) const;
  /// The pom that a `<module>` or a `<relativePath>` names, by its file or its folder.
  static std::string pomPathAt(const PomFile& from, std::string_view written);

  /// Those of all profiles, whether active or not.
  const std::vector<ListedModule>& modulesOf(const PomFile& aggregator) const;
  /// The entries that lead from the outermost aggregator down to a pom. Empty if none lists it.
  const std::vector<ListedModule>& routeTo(const std::string& pomPath) const;

 private:
  std::vector<ListedModule> searchRouteTo(const std::string& pomPath) const;
  bool findRoute(const std::string& from, const std::string& wanted, bool isDirect, std::vector<ListedModule>& route,
                 HashSet<std::string>& seen) const;

  TextSource read_;
  const Machine& machine_;
  Memo<std::optional<PomFile>> files_;
  Memo<std::vector<ListedModule>> modules_;
  Memo<std::vector<ListedModule>> routes_;
};

}  // namespace afv::build
