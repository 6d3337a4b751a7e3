// Answers "which step needs which?" and "what runs when?".
#include "features/flows.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <iterator>
#include <utility>

#include "features/check.hpp"
#include "features/explained_error.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

/// The named Java files that turn out to have neither a test to show nor an abstract class.
std::vector<std::string> filesWithoutFlows(std::span<const std::string> paths, const Analysis& analysis) {
  std::vector<std::string> files;
  std::ranges::copy_if(paths, std::back_inserter(files), workspace::isJavaFile);
  if (files.empty()) return files;
  HashSet<std::string_view> answered;
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (node.kind == NodeKind::Test) answered.insert(node.runningClass->file);
  for (const auto& type : analysis.declarations->classes)
    if (type->isAbstract && !type->outer) answered.insert(type->file);
  std::erase_if(files, [&](const std::string& file) { return answered.contains(file); });
  return files;
}

}  // namespace

Flows getFlows(Project& project, Target target, std::vector<std::string> selectors, Detail detail) {
  Flows flows{.root = project.root(), .target = std::move(target), .selectors = std::move(selectors)};
  flows.whole = project.analyse(flows.target, detail);
  // Only the rules can tell that a concrete class has no tests, and so stands for its subclasses.
  if (std::vector<std::string> bases = filesWithoutFlows(flows.target.paths, flows.whole); !bases.empty()) {
    flows.target.baseFiles = std::move(bases);
    flows.whole = project.analyse(flows.target, detail);
  }
  // Where there are no tests at all, a diagnostic says so better than a refused selector would.
  if (!flows.selectors.empty() && !flows.whole.scopes.empty())
    flows.selected = graph::narrow(flows.whole, selectSteps(flows.whole, flows.selectors, graph::Ambiguity::Allow));
  return flows;
}

graph::Selection selectSteps(const Analysis& analysis, std::span<const std::string> selectors,
                             graph::Ambiguity ambiguity) {
  try {
    return graph::select(analysis.scopes, selectors, ambiguity);
  } catch (const UserError& error) {
    throw ExplainedError(error.what(), unreadInputOf(analysis));
  }
}

std::string titleOf(std::string_view root, std::span<const std::string> paths, size_t mostNames) {
  std::vector<std::string_view> names;
  names.reserve(paths.size());
  for (const std::string_view path : paths) names.push_back(fileNameOf(path == "." ? root : path));
  return validUtf8(names.size() > mostNames ? fmt::format("{} and {} more", names.front(), names.size() - 1)
                                            : join(names, ", "));
}

}  // namespace afv::features
