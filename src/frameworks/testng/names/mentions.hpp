#pragma once

// The names that annotations and suite files hold as text, and what each one means: an editor's view of the rules.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "frameworks/testng/testng.hpp"
#include "model/analysis.hpp"

namespace afv::testng {

enum class NameKind : uint8_t { Method, Provider, Group, Class, Listener, Package, SuiteFile };

/// A place where a name is declared or used.
struct Mention {
  NameKind kind = NameKind::Method;
  bool declares = false;
  bool isInQuotes = false;  ///< If so, `name` is just the text between them.
  std::string_view text;
  Location name;
  /// Where it is written. In a suite file, `type` is that of the enclosing `<class>`.
  const ClassDecl* type = nullptr;
  const MethodDecl* method = nullptr;
  const Annotation* annotation = nullptr;
  const Value* value = nullptr;
  const Suite* suite = nullptr;
  bool isKnown = true;  ///< Otherwise `text` is a constant or a placeholder whose value the sources do not give.

  /// The text that an edit must change: its own, or that of its constant. Nothing if it is computed, or in a jar.
  std::optional<Location> editableText() const;
};

/// Whether the values of this attribute are groups.
bool holdsGroups(const Annotation& annotation, const Attribute& attribute);

/// All mentions in the classes and the suites, which must outlive them.
std::vector<Mention> mentionsIn(const Declarations& declarations, std::span<const Suite* const> suites);

/// Those in the classes of jars, which have no place.
std::vector<Mention> mentionsInJars(const Declarations& declarations);

}  // namespace afv::testng
