#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "hidden/callers.hpp"
#include "hidden/code_index.hpp"

namespace afv::hidden {

/// A field that tests of a class assign, and that nothing of the class fills before them.
struct OpenField {
  Field field;
  std::vector<std::string_view> writers;  ///< The names of the tests that may assign it.
  std::vector<std::string_view> helpers;  ///< And of the helpers through which they do.
};

enum class Fields : uint8_t {
  Static,
  All,
};

/// Finds the open fields of each class from the assignments that the parser has noted. It reads a file only to learn
/// who calls a helper. Any thread may use it.
class OpenFields {
 public:
  explicit OpenFields(const CodeIndex& index) : index_(index), classes_(index.declarations().classes.size()) {}

  /// The fields of objects are left out if each test has its own object.
  std::span<const OpenField> of(const ClassCode& code, Fields wanted) const;

  /// Whether code outside the class's hierarchy may fill the field: another class's set-up, a listener, a factory or a
  /// utility. It costs more, so ask it last.
  bool isFilledFromOutside(const Field& field, const ClassCode& user) const;

 private:
  /// A method with the fields that its own body assigns.
  struct Assigner {
    Method method;
    std::vector<Field> fields;
    bool reachesBeyondObject = false;  ///< One of them is static, or belongs to an object around its own.
    std::unique_ptr<Lazy<bool>> isWorthSearching = std::make_unique<Lazy<bool>>();
  };
  /// What the bodies of one class assign.
  struct Assignments {
    std::vector<Assigner> assigners;                  ///< Its tests and helpers that assign fields.
    std::vector<const resolve::FieldSyntax*> filled;  ///< By its set-up.
    std::vector<std::string_view> onObjects;          ///< The `name` of each `object.name =` outside its tests.
  };
  /// An assigner that no set-up calls.
  struct Unsettled {
    const Assigner* assigner = nullptr;
    std::shared_ptr<const Callers> callers;
    /// The class whose file was searched for those. A subclass that calls none of the helpers has the same ones.
    const ClassCode* searched = nullptr;
  };
  /// What holds for a class with its bases and the classes around it.
  struct Record {
    std::vector<const resolve::FieldSyntax*> filled;  ///< Sorted.
    std::vector<Unsettled> unsettled;
    std::vector<const Assigner*> usedByTests;
    std::vector<OpenField> open;

    bool isFilled(const Field& field) const;
    void fill(std::span<const Field> fields);
  };
  struct Known {
    Lazy<Assignments> assignments;
    std::array<Lazy<Record>, 2> records;  ///< By `Fields`.
  };
  struct Outside {
    HashSet<const resolve::FieldSyntax*> filled;
    HashMap<std::string_view, std::vector<const ClassCode*>> assignedOnObjects;
  };

  const Assignments& assignmentsOf(const ClassCode& code) const;
  void addAssignments(const Method& method, Assignments& assignments) const;
  bool seesAssigner(const ClassCode& code, Fields wanted) const;
  const Record& recordOf(const ClassCode& code, Fields wanted) const;
  /// Whether to read the files of subclasses for its callers.
  bool isWorthSearching(const Assigner& inherited) const;
  void followAssigners(const ClassCode& code, Record& record) const;
  static void findCallers(const ClassCode& code, Unsettled& unsettled, Search search);
  void gatherOutside(Outside& outside) const;

  const CodeIndex& index_;
  std::vector<Known> classes_;
  Lazy<Outside> outside_;
};

}  // namespace afv::hidden
