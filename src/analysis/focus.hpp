#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/analysis.hpp"
#include "support/hash_map.hpp"
#include "workspace/ignore_rules.hpp"

namespace afv::analysis {

/// Keeps the nodes of the wanted classes with all that they need. Returns false if there are none.
bool narrowToClasses(Scope& scope, const std::function<bool(const ClassDecl&)>& isWanted);

/// The part of the sources that was asked for. Rules see whole modules, and this cuts their findings down.
class Focus {
 public:
  /// `paths` are Java files and folders. `baseFiles` is as in Request.
  explicit Focus(std::span<const std::string> paths, std::span<const std::string> baseFiles = {});

  /// `patterns` are as Request::leftOutPaths.
  Focus without(std::span<const std::string> patterns, std::span<const std::string> namedPaths) &&;

  bool holds(std::string_view path) const;
  /// False only if it holds none of the files directly in this folder.
  bool mayHoldFilesOf(std::string_view folder) const { return parents_.contains(folder) || isInPaths(folder); }
  bool leavesOut(std::string_view path) const;
  bool namesFile(std::string_view path) const { return paths_.contains(path); }
  bool hasBaseFiles() const { return !baseFiles_.empty(); }

  /// Whether the class lies in the paths, or inherits from a base class whose file is named.
  bool wants(const ClassDecl& type) const;

  /// Notes the wanted classes, which the calls below go by.
  void choose(const Declarations& declarations);
  bool hasChosen(const ClassDecl& type) const { return classes_.contains(&type); }
  /// Makes the problems of these classes' files a concern too.
  void widenToClassesOf(const Scope& scope);

  /// Whether it lies in the paths or in a chosen class's ancestry, or blames one of a chosen class's tests.
  bool concerns(const Diagnostic& diagnostic) const;
  /// Keeps the chosen classes' nodes with all that they need. Returns false if there are none.
  bool narrow(Scope& scope) const;

 private:
  bool isInPaths(std::string_view path) const;
  bool inheritsFromNamed(const ClassDecl& type, HashSet<const ClassDecl*>& seen) const;
  void chooseClass(const ClassDecl& type);
  void noteAncestry(const ClassDecl& type);

  HashSet<std::string_view> paths_;
  HashSet<std::string_view> parents_;  ///< The folder of each path.
  HashSet<std::string_view> baseFiles_;
  std::optional<workspace::IgnoreRules> leftOut_;
  HashSet<const ClassDecl*> classes_;
  HashSet<const ClassDecl*> ancestry_;
  HashSet<std::string_view> classNames_;
  HashSet<std::string_view> ancestryFiles_;
};

}  // namespace afv::analysis
