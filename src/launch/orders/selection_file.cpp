// Writes the file that listener/'s Selection reads. Its first line is the path of the event file, and its second the
// job's number. Each further line has the end of a suite file's path, the name of a `<test>`, and the ids to keep
// there, with tabs between them. An empty path or name stands for any. For a shard there is just one such line, which
// has `only` or `except` and then top-level classes.
#include "launch/orders/selection_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

using SuiteFilesByName = std::map<std::string_view, std::set<std::string_view>>;

/// The build may run a copy of the file in another folder, so the path is no longer than it must be.
std::string shortestEndOf(std::string_view suiteFile, const std::set<std::string_view>& sameNamed) {
  const std::string path = fmt::format("/{}", suiteFile);
  size_t start = path.rfind('/');
  const auto endsAlike = [&](std::string_view other) {
    return other != suiteFile && fmt::format("/{}", other).ends_with(path.substr(start));
  };
  while (start > 0 && std::ranges::any_of(sameNamed, endsAlike)) start = path.rfind('/', start - 1);
  return path.substr(start);
}

void appendLine(std::string& text, std::string_view suiteEnd, std::string testName, const Scope& scope,
                const std::vector<NodeIndex>& tests) {
  if (tests.empty()) return;
  std::ranges::replace_if(testName, [](unsigned char letter) { return letter < ' ' || letter == '\x7F'; }, ' ');
  text += fmt::format("{}\t{}", suiteEnd, testName);
  for (const NodeIndex index : tests) text.append("\t").append(scope.nodes[index].id.text());
  text += '\n';
}

}  // namespace

std::string selectionFileFor(const Job& job, std::string_view eventFile) {
  SuiteFilesByName suiteFiles;
  for (const Scope* scope : job.scopesOfTask) suiteFiles[fileNameOf(scope->suiteFile)].insert(scope->suiteFile);
  std::string text = fmt::format("{}\n{}\n", eventFile, job.number);
  if (const std::optional<ShardPart>& part = job.shard)
    return fmt::format("{}{}\t{}\n", text, part->takesRest ? "except" : "only",
                       join(part->takesRest ? part->classesOfOthers : part->ownClasses, "\t"));
  for (const Batch& batch : job.batches) {
    const Scope& scope = *batch.scope;
    if (scope.suiteFile.empty()) {
      appendLine(text, "", "", scope, batch.tests);
      continue;
    }
    appendLine(text, shortestEndOf(scope.suiteFile, suiteFiles[fileNameOf(scope.suiteFile)]), scope.name, scope,
               batch.tests);
    // Code may rename a `<test>`, or add one.
    appendLine(text, "", "", scope, batch.anywhere);
  }
  return text;
}

}  // namespace afv::launch
