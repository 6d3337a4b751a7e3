#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/java/constant.hpp"
#include "lang/resolve/type_resolver.hpp"

namespace afv::java {

/// Evaluates the values in annotations, following the names in them to their fields, in whichever file.
class ConstantResolver {
 public:
  ConstantResolver(TypeResolver& types, std::span<const LibraryConstant> libraryConstants,
                   std::vector<Diagnostic>& problems)
      : types_(types), libraryConstants_(libraryConstants), problems_(problems) {}

  /// For a class literal, `named` is set to its type.
  Value valueOf(const ValueSyntax& written, Place place, Symbol*& named);

 private:
  struct Field {
    const FieldSyntax* syntax = nullptr;
    Symbol* owner = nullptr;
    bool isBeingEvaluated = false;
    std::optional<Constant> value;
    std::string problem;  ///< The limit that its value passed, which each use reports.
  };

  /// What a name stands for: a field in the sources, or else a member of a library's type.
  struct Meaning {
    Field* field = nullptr;
    const Symbol* library = nullptr;
    std::string_view member;
  };

  /// A simple or dotted name, which must outlive the resolver.
  Meaning meaningOf(std::string_view name, Place place);
  Meaning meaningOfSimple(std::string_view name, Place place);
  Meaning memberOf(Symbol* owner, std::string_view name);
  Field* findField(Symbol& owner, std::string_view name);
  Constant evaluateAt(std::string_view expression, Place place);
  Constant constantOf(const Meaning& meaning);

  TypeResolver& types_;
  std::span<const LibraryConstant> libraryConstants_;
  std::vector<Diagnostic>& problems_;
  TextPool names_;  ///< The resolvers keep the names that they are asked about.
  std::deque<Field> fields_;
  HashMap<MemberKey, Field*> fieldsByName_;
  HashSet<const Symbol*> indexed_;
  size_t depth_ = 0;
  size_t longTextLeft_ = size_t{64} << 20U;  ///< Each use is a copy, so a small file could fill the memory.
  std::string problem_;
};

}  // namespace afv::java
