// Answers "which test classes have changed since this revision?".
#include "features/diff/changed_classes.hpp"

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

 private:
  /// Git also names a file that was only saved again, and a checkout may have other line ends than the revision.
  bool isChangedFile(std::string_view file) const {
    if (file.empty()) return false;
    if (!earlier_.kindOf(file)) return true;
    return !earlier_.idIfChanged(file).empty() && splitLines(withoutByteOrderMark(earlier_.read(file).text)) !=
                                                      splitLines(withoutByteOrderMark(disk_.read(file).text));
  }

  workspace::RevisionTree earlier_;
  workspace::DiskTree disk_;
  HashMap<const ClassDecl*, bool> classes_;
};

}  // namespace

HashSet<const ClassDecl*> changedClasses(Project& project, std::string_view revision, std::span<const Scope> scopes) {
  ChangeDetector detector(project.workspace().root(), revision);
  HashSet<const ClassDecl*> changed;
  for (const Scope& scope : scopes)
    for (const TestNode& node : scope.nodes)
      if (detector.hasChanged(node.runningClass)) changed.insert(node.runningClass);
  return changed;
}

}  // namespace afv::features
