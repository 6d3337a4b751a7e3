// Answers "which test classes, set-up and suites have changed since this revision?".
#include "features/diff/changed_sources.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "workspace/disk_tree.hpp"
#include "workspace/revision_tree.hpp"

namespace afv::features {
namespace {

class ChangeDetector {
 public:
  ChangeDetector(const std::filesystem::path& root, std::string_view revision)
      : earlier_(root, revision), disk_(root) {}

  /// For a class that runs tests. It also changes with its data providers, listeners and extensions.
  bool hasChangedWithHelpers(const ClassDecl* type) {
    if (!type) return false;
    if (const auto known = withHelpers_.find(type); known != withHelpers_.end()) return known->second;
    const auto namesOne = [&](const auto& declaration) { return namesChangedClass(declaration.annotations); };
    const bool isChanged = hasChanged(type) || namesOne(*type) || std::ranges::any_of(type->methods, namesOne) ||
                           hasChangedWithHelpers(type->superclass);
    return withHelpers_[type] = isChanged;
  }

  bool hasChanged(const ClassDecl* type) {
    if (!type) return false;
    if (const auto known = classes_.find(type); known != classes_.end()) return known->second;
    // An outer class may extend its own inner class.
    classes_[type] = false;
    const bool isChanged = isChangedFile(type->file) || hasChanged(type->superclass) ||
                           (!type->isStatic && hasChanged(type->outer)) ||
                           std::ranges::any_of(type->interfaces, [&](const ClassDecl* it) { return hasChanged(it); });
    return classes_[type] = isChanged;
  }

  /// Git also names a file that was only saved again, and a checkout may have other line ends than the revision.
  bool isChangedFile(std::string_view file) const {
    if (file.empty()) return false;
    if (!earlier_.kindOf(file)) return true;
    return !earlier_.idIfChanged(file).empty() && splitLines(withoutByteOrderMark(earlier_.read(file).text)) !=
                                                      splitLines(withoutByteOrderMark(disk_.read(file).text));
  }

 private:
  bool namesChangedClass(const std::vector<Annotation>& annotations) {
    for (const Annotation& annotation : annotations)
      for (const Attribute& attribute : annotation.attributes)
        for (const Value& value : attribute.values)
          if (hasChanged(value.declaration)) return true;
    return false;
  }

  workspace::RevisionTree earlier_;
  workspace::DiskTree disk_;
  HashMap<const ClassDecl*, bool> classes_;
  HashMap<const ClassDecl*, bool> withHelpers_;
};

}  // namespace

launch::ChangedSources changedSources(Project& project, std::string_view revision, std::span<const Scope> scopes) {
  ChangeDetector detector(project.workspace().root(), revision);
  launch::ChangedSources changed{.revision = std::string(revision)};
  for (const Scope& scope : scopes) {
    if (detector.isChangedFile(scope.suiteFile)) changed.suiteFiles.insert(scope.suiteFile);
    for (const TestNode& node : scope.nodes) {
      if (detector.hasChangedWithHelpers(node.runningClass)) changed.classes.insert(node.runningClass);
      if (!node.configRoles.empty() && detector.hasChanged(node.method->owner)) changed.setUp.insert(node.method);
    }
  }
  return changed;
}

}  // namespace afv::features
