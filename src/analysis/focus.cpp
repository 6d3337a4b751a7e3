// Decides which classes and diagnostics belong to the paths that the user named.

#include "analysis/focus.hpp"

#include <algorithm>
#include <utility>

#include "frameworks/junit/junit.hpp"
#include "graph/closure.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::analysis {

Focus::Focus(std::span<const std::string> paths, std::span<const std::string> baseFiles)
    : paths_(paths.begin(), paths.end()), baseFiles_(baseFiles.begin(), baseFiles.end()) {
  for (const std::string& path : paths) parents_.insert(folderOf(path));
}

Focus Focus::without(std::span<const std::string> patterns, std::span<const std::string> namedPaths) && {
  if (!patterns.empty()) leftOut_.emplace(join(patterns, "\n"), ".", nullptr);
  const auto isLeftOut = [&](const std::string& path) {
    return path != "." && (leavesOut(path) || leavesOut(path + "/file"));
  };
  if (std::ranges::any_of(namedPaths, isLeftOut)) leftOut_.reset();
  return std::move(*this);
}

bool Focus::leavesOut(std::string_view path) const {
  if (!leftOut_ || path.empty() || !isWithin(path, ".")) return false;
  for (bool isFolder = false; path != "."; path = folderOf(path), isFolder = true)
    if (leftOut_->ignores(path, isFolder)) return true;
  return false;
}

bool Focus::holds(std::string_view path) const { return !path.empty() && isInPaths(path) && !leavesOut(path); }

bool Focus::isInPaths(std::string_view path) const {
  if (isWithin(path, ".") && paths_.contains(".")) return true;
  for (; path != "." && !path.empty(); path = folderOf(path))
    if (paths_.contains(path)) return true;
  return false;
}

bool Focus::wants(const ClassDecl& type) const {
  HashSet<const ClassDecl*> seen;
  return !type.file.empty() && (holds(type.file) || inheritsFromNamed(type, seen));
}

bool Focus::inheritsFromNamed(const ClassDecl& type, HashSet<const ClassDecl*>& seen) const {
  const auto leadsToNamed = [&](const ClassDecl* supertype) {
    if (!supertype || !seen.insert(supertype).second) return false;
    const HashSet<std::string_view>& named = supertype->isAbstract ? paths_ : baseFiles_;
    return (!supertype->outer && named.contains(supertype->file)) || inheritsFromNamed(*supertype, seen);
  };
  return leadsToNamed(type.superclass) || std::ranges::any_of(type.interfaces, leadsToNamed);
}

void Focus::choose(const Declarations& declarations) {
  for (const auto& type : declarations.classes)
    if (wants(*type)) chooseClass(*type);
}

void Focus::chooseClass(const ClassDecl& type) {
  classes_.insert(&type);
  classNames_.insert(type.name);
  noteAncestry(type);
}

void Focus::widenToClassesOf(const Scope& scope) {
  for (const TestNode& node : scope.nodes) noteAncestry(*node.runningClass);
}

void Focus::noteAncestry(const ClassDecl& type) {
  if (!ancestry_.insert(&type).second) return;
  if (!holds(type.file)) ancestryFiles_.insert(type.file);
  if (type.superclass) noteAncestry(*type.superclass);
  for (const ClassDecl* supertype : type.interfaces) noteAncestry(*supertype);
  for (const ClassDecl* nested : type.nested)
    if (junit::isNestedTestClass(*nested)) chooseClass(*nested);
}

bool Focus::concerns(const Diagnostic& diagnostic) const {
  if (holds(diagnostic.file)) return true;
  if (diagnostic.tests.empty()) return ancestryFiles_.contains(diagnostic.file);
  return std::ranges::any_of(diagnostic.tests,
                             [this](const StepId& id) { return classNames_.contains(id.className()); });
}

bool Focus::narrow(Scope& scope) const {
  return narrowToClasses(scope, [this](const ClassDecl& type) { return hasChosen(type); });
}

bool narrowToClasses(Scope& scope, const std::function<bool(const ClassDecl&)>& isWanted) {
  std::vector<NodeIndex> wanted;
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
    if (isWanted(*scope.nodes[node].runningClass)) wanted.push_back(node);
  if (!wanted.empty() && wanted.size() < scope.nodes.size()) {
    const std::vector<NodeIndex> context = graph::withPrerequisites(scope, wanted);
    scope = graph::narrow(std::move(scope), wanted, context);
  }
  return !wanted.empty();
}

}  // namespace afv::analysis
