#pragma once

// The declarations of one source file as written, which is what a parser hands to the resolver. Its views lead into
// the file's own pool, so the text can be dropped.

#include <algorithm>
#include <cstdint>
#include <forward_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/declarations.hpp"
#include "model/diagnostic.hpp"

namespace afv::resolve {

/// Keeps copies of many small texts in a few blocks, which never move.
class TextPool {
 public:
  std::string_view keep(std::string_view text) {
    constexpr size_t blockSize = 1000;
    if (blocks_.empty() || blocks_.front().capacity() - blocks_.front().size() < text.size())
      blocks_.emplace_front().reserve(std::max(blockSize, text.size()));
    std::string& block = blocks_.front().append(text);
    return std::string_view(block).substr(block.size() - text.size());
  }

 private:
  std::forward_list<std::string> blocks_;
};

/// A dotted name or a primitive, without type arguments.
struct TypeName {
  std::string_view name;
  uint8_t dimensions = 0;
};

inline bool isPrimitive(std::string_view type) {
  return type == "int" || type == "long" || type == "boolean" || type == "char" || type == "double" ||
         type == "float" || type == "byte" || type == "short";
}

struct ValueSyntax {
  std::string_view attribute;
  std::string_view expression;  ///< Empty for `{}`.
  Span span;
};

struct AnnotationSyntax {
  std::string_view name;
  std::vector<ValueSyntax> values;  ///< Those of one attribute are adjacent.
  Span span;
};

/// Whether an annotation is named as the container of a repeatable one is: `Tags` for `Tag`. What it holds then counts
/// as written beside it, as it does for reflection.
inline bool isContainerOf(std::string_view container, std::string_view item) {
  const std::string_view plural = withoutPackage(container);
  return plural.ends_with('s') && plural.substr(0, plural.size() - 1) == withoutPackage(item);
}

struct TypeParameter {
  std::string_view name;
  std::string_view firstBound;
};

struct Modifiers {
  Visibility visibility = Visibility::Package;
  bool isStatic = false;
  bool isAbstract = false;
  bool isFinal = false;
  std::vector<AnnotationSyntax> annotations;
};

struct ParameterSyntax {
  TypeName type;
  std::vector<AnnotationSyntax> annotations;
};

/// The text from `begin` to before `end`.
struct TextRange {
  uint32_t begin = 0;
  uint32_t end = 0;
};

/// A `name = value` or `qualifier.name = value` in a body. It declares nothing, and its value is no default.
struct AssignmentSyntax {
  std::string_view qualifier;  ///< The one word before the dot.
  std::string_view name;
};

struct MethodSyntax {
  std::string_view name;
  Modifiers modifiers;
  bool isConstructor = false;
  bool returnsVoid = false;
  bool doesNothing = false;
  TypeName returnType;
  uint32_t nameOffset = 0;  ///< Where in the text to start if its body is wanted.
  TextRange body;
  std::vector<TypeParameter> typeParameters;
  std::vector<ParameterSyntax> parameters;
  std::vector<std::string_view> superCalls;
  std::vector<AssignmentSyntax> assignments;
  Span nameSpan;
  Span headerSpan;
};

struct FieldSyntax {
  std::string_view name;
  Visibility visibility = Visibility::Package;
  bool isEnumConstant = false;
  bool isStatic = false;
  bool startsUnset = false;  ///< It is not final, and its declaration gives it no value but a default.
  std::string_view type;
  std::string_view initializer;  ///< Empty unless the field can be a constant.
  Span initializerSpan;
  std::vector<AnnotationSyntax> annotations;  ///< Only if it starts unset.
};

struct SupertypeSyntax {
  std::string_view name;
  std::vector<TypeName> arguments;
  Span span;
};

struct TypeSyntax {
  std::string_view name;
  ClassDecl::Kind kind = ClassDecl::Kind::Class;
  Modifiers modifiers;
  std::vector<TypeParameter> typeParameters;
  bool hasSuperclass = false;
  std::vector<SupertypeSyntax> supertypes;  ///< The superclass first.
  std::vector<FieldSyntax> fields;
  std::vector<MethodSyntax> methods;
  std::vector<TextRange> initializers;  ///< Its initializer blocks, and the values of fields that are no constants.
  std::vector<TypeSyntax> nested;
  Span nameSpan;

  bool isInterface() const { return kind == ClassDecl::Kind::Interface || kind == ClassDecl::Kind::Annotation; }
};

struct ImportSyntax {
  std::string_view name;    ///< Without the `.*`.
  std::string_view brings;  ///< The simple name, or `*` for an import on demand or of a module.
  bool isStatic = false;
  bool isModule = false;
};

/// Groups imports by what they bring. Lengths mostly differ, and are quicker to compare than letters.
inline std::pair<size_t, std::string_view> keyOfImport(const ImportSyntax& import) {
  return {import.brings.size(), import.brings};
}

struct FileSyntax {
  TextPool pool;
  std::string_view package;
  std::vector<AnnotationSyntax> packageAnnotations;
  std::vector<ImportSyntax> imports;  ///< Sorted by `keyOfImport`.
  std::vector<TypeSyntax> types;
  std::vector<Diagnostic> problems;  ///< Their `file` is left empty.
  bool isIncomplete = false;

  std::span<const ImportSyntax> importsOf(std::string_view name) const {
    const auto found = std::ranges::equal_range(imports, keyOfImport({.brings = name}), {}, keyOfImport);
    return {found.begin(), found.end()};
  }
};

}  // namespace afv::resolve
