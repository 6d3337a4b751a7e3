#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "hidden/code_index.hpp"

namespace afv::hidden {

/// A field that tests of a class assign, and that nothing of the class fills before them.
struct OpenField {
  Field field;
  std::vector<std::string_view> writers;  ///< The names of the tests that may assign it.
  std::vector<std::string_view> helpers;  ///< And of the helpers through which they do.
};

/// Finds the open fields of each class from the assignments that the parser has noted. It reads a file only to learn
/// who calls a helper. Any thread may use it.
class OpenFields {
 public:
  explicit OpenFields(const CodeIndex& index) : index_(index), records_(index.declarations().classes.size()) {}

  std::span<const OpenField> of(const ClassCode& code) const { return recordOf(code).open; }

  /// Whether code outside the class's hierarchy may fill the field: another class's set-up, a listener, a factory or a
  /// utility. It costs more, so ask it last.
  bool isFilledFromOutside(const Field& field, const ClassCode& user) const;

 private:
  /// A method with the fields that its own body assigns.
  struct Assigner {
    Method method;
    std::vector<Field> fields;
    std::unique_ptr<Lazy<bool>> isWorthSearching = std::make_unique<Lazy<bool>>();
  };
  struct Record {
    std::vector<Assigner> own;                        ///< Its tests and helpers that assign fields.
    std::vector<const resolve::FieldSyntax*> filled;  ///< By its set-up. Those of its bases are not repeated.
    std::vector<std::string_view> assignedOnObjects;  ///< The `name` of each `object.name =` outside its tests.
    std::vector<const Assigner*> unsettled;           ///< Its own and inherited ones that no set-up calls.
    std::vector<const Assigner*> usedByTests;
    std::vector<OpenField> open;
  };
  struct Outside {
    HashSet<const resolve::FieldSyntax*> filled;
    HashMap<std::string_view, std::vector<const ClassCode*>> assignedOnObjects;
  };

  const Record& recordOf(const ClassCode& code) const;
  void addOwnAssigner(const Method& method, Record& record) const;
  bool isFilled(const Field& field, const ClassCode& code, const Record& record) const;
  /// Whether to read the files of subclasses for its callers.
  bool isWorthSearching(const Assigner& inherited) const;
  void followAssigners(const ClassCode& code, Record& record) const;
  void gatherOutside(Outside& outside) const;

  const CodeIndex& index_;
  std::vector<Lazy<Record>> records_;
  Lazy<Outside> outside_;
};

}  // namespace afv::hidden
