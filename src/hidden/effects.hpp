#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "hidden/callers.hpp"
#include "hidden/code_index.hpp"
#include "lang/java/accesses/field_accesses.hpp"

namespace afv::hidden {

/// A field's name in the text of a class.
struct Place {
  const ClassCode* code = nullptr;
  std::string_view name;

  Location location() const { return code->locationOf(name); }
};

/// What one call of a method does with one field, the methods that it calls included.
struct Effect {
  std::optional<Place> need;   ///< The first read, if it relies on a value from before the call.
  std::optional<Place> write;  ///< The assignment whose value it may leave behind.
  bool assigns = false;        ///< Be it only null.
  bool guards = false;
  bool reads = false;  ///< Be it after an assignment or a guard.
  bool needMayComeLater = false;
};

/// Follows one field through the methods of one running class. Only those that can lead to the field are tokenized.
class FieldTracer {
 public:
  FieldTracer(const CodeIndex& index, const ClassCode& running, const Field& field, CallerOptions options);

  /// The tests that can lead to the field. The running class may override some of them.
  std::span<const Method> tests() const { return callers_.tests; }
  Effect effectOfTest(const Method& test) { return effectOf(test, 0); }
  /// As `effectOfTest(test).need`, but a test is tokenized only if it or a helper that it calls may read first.
  bool isNeededBy(const Method& test);
  /// Whether set-up or an initializer decides the value that each test finds.
  bool isSetBeforeTests();
  /// Whether the class uses the field, but each method that does gives it a value first.
  bool isOnlyScratch();

 private:
  Effect effectOf(const Method& method, size_t depth);
  Effect effectOfCall(const Method& caller, const java::Access& call, size_t depth);

  const CodeIndex& index_;
  const ClassCode& running_;
  Field field_;
  std::vector<Method> naming_;
  Callers callers_;
  HashSet<std::string_view> names_;  ///< Of the methods that can lead to the field.
  /// For each of those methods, once it is asked for.
  HashMap<const resolve::MethodSyntax*, std::optional<Effect>> effects_;
};

}  // namespace afv::hidden
