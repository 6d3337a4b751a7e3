#pragma once

// The names under which JUnit reports classes and the invocations of methods. Gradle writes nothing else.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::junit {

/// The method's `@DisplayName`, or else the default, as `send(int, String)`.
std::string shownNameOf(const MethodDecl& method);

/// The class's `@DisplayName`, or else its simple name.
std::string_view shownNameOf(const ClassDecl& type);

/// Whether Jupiter reports the class under this name: its `@DisplayName`, or else its simple name, in which a name
/// generator may have put spaces for underscores.
bool isShownAs(const ClassDecl& type, std::string_view name);

/// Whether the class has a JUnit 4 runner of its own, which may add a row to a method's name, as `pay[0]`.
bool mayNumberRows(const ClassDecl& type);

/// Whether the test's own code names its rows, as that of a `@TestFactory` or a `@TestTemplate` does.
bool namesOwnRows(const MethodDecl& method);

/// The enabled tests of a Jupiter class in the order in which they run. Empty if only a run can tell that order.
std::vector<const MethodDecl*> testsInRunningOrder(const ClassDecl& declaration, bool isDefaultOrderChanged);

/// The `name` of a parameterized or repeated test, with all that the source tells filled in.
class RowPattern {
 public:
  /// Nothing for any other method.
  static std::optional<RowPattern> of(const MethodDecl& method);

  bool matches(std::string_view rowName) const;
  /// Whether the row matches, and has the number 1.
  bool matchesFirstRow(std::string_view rowName) const;

 private:
  std::string pattern_;  ///< Text, with a control character for each placeholder that is left.
};

}  // namespace afv::junit
