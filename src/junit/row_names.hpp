#pragma once

// The names under which Jupiter reports a method's invocations. Gradle writes nothing else.

#include <optional>
#include <string>
#include <string_view>

#include "model/declarations.hpp"

namespace afv::junit {

/// The method's `@DisplayName`, or else the default, as `send(int, String)`.
std::string shownNameOf(const MethodDecl& method);

/// The `name` of a parameterized or repeated test, with all that the source tells filled in.
class RowPattern {
 public:
  /// Nothing for any other method.
  static std::optional<RowPattern> of(const MethodDecl& method);

  bool matches(std::string_view rowName) const;

 private:
  std::string pattern_;  ///< Text, with a control character for each placeholder that is left.
};

}  // namespace afv::junit
