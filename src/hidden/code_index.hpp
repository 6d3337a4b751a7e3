#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "hidden/class_code.hpp"
#include "support/hash_map.hpp"
#include "workspace/workspace.hpp"

namespace afv::hidden {

/// Leads from the declared classes to their code, and from a name in that code to its field. Any thread may use it.
class CodeIndex {
 public:
  CodeIndex(workspace::Workspace& workspace, const Declarations& declarations);

  const Declarations& declarations() const { return declarations_; }
  /// Null for a class from a library, and if it, a base or a class around it could not be read in full.
  const ClassCode* codeOf(const ClassDecl& type) const { return codeOf(type, 0); }

  /// The declared ones, direct or not.
  size_t countSubclasses(const ClassCode& code) const;

  /// What `qualifier.name` means in the class. Nothing for a member of another object, or of a class of a library.
  std::optional<Field> resolve(const ClassCode& from, std::string_view qualifier, std::string_view name) const;

  /// Whether the field is one of a class without tests, whose own methods or initializers may assign it.
  bool isFilledByUndeclaredOwner(const Field& field) const;
  /// Whether a class that is not declared, such as a page object or a utility, may assign this static field. It parses
  /// the files that can reach the field, as far as the modules of its owner and of `user` go.
  bool isAssignedByOtherCode(const Field& field, const ClassCode& user) const;

 private:
  size_t numberOf(const ClassDecl& type) const { return numbers_.at(&type); }
  const ClassCode* codeOf(const ClassDecl& type, size_t depth) const;
  const ClassDecl* findDeclared(const WrittenClass& topLevel) const;
  std::optional<Field> findStaticField(const ClassCode& from, std::string_view className, std::string_view name) const;

  const workspace::Workspace& workspace_;
  workspace::JavaFiles& files_;
  const Declarations& declarations_;
  TextSource read_;
  HashMap<const ClassDecl*, size_t> numbers_;
  std::vector<Lazy<std::optional<ClassCode>>> codes_;
  Lazy<std::vector<uint32_t>> subclassCounts_;
};

}  // namespace afv::hidden
