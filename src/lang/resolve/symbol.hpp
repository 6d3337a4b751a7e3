#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/class_path.hpp"
#include "lang/resolve/sources.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv::resolve {

struct Symbol;

/// A class's supertypes, as the Linker has found them.
struct Links {
  /// A supertype that was left out.
  struct Cut {
    size_t index;
    bool closesCycle;  ///< Otherwise it made the chain of supertypes too long.
  };

  std::vector<const Symbol*> supertypes;  ///< One for each that the class names; null if unresolved or cut.
  std::vector<Cut> cuts;
  size_t height = 0;               ///< The length of its longest chain of supertypes.
  uint64_t inheritedNameBits = 0;  ///< A bit for the name of each member type of its ancestors. Names may share one.
};

struct FieldValue {
  Constant constant;
  size_t depth = 0;  ///< How deep its evaluation nests.
  bool isTooLong = false;
  std::shared_ptr<const TextConstant> holder;  ///< As Value::constant.
};

struct FieldSymbol {
  std::string_view name;
  Visibility visibility = Visibility::Package;
  bool isEnumConstant = false;
  const Symbol* owner = nullptr;
  const FieldSyntax* syntax = nullptr;  ///< One of these two is set.
  const Constant* compiledValue = nullptr;

  Lazy<FieldValue> value;
  mutable std::atomic<bool> isCounted = false;  ///< The long texts that its value was made from have been counted.
};

/// A class or interface. It never changes, so threads share it freely.
struct Symbol {
  enum class Origin : uint8_t {
    Source,
    Unparsed,  ///< Only the name and package of a source file suggest it. See `SymbolTable::load`.
    Compiled,
    KnownClass,  ///< See KnownTypes.
    KnownInterface,
    Library,  ///< Its name is certain, and nothing else is.
  };
  enum class Answer : uint8_t { NotAsked, No, Yes };

  std::string name;  ///< The binary name.
  Origin origin = Origin::Library;
  Visibility visibility = Visibility::Public;
  FileId file = 0;
  std::string_view package;
  std::string_view path;  ///< Of its source file, or the location of its class path.
  const TypeSyntax* syntax = nullptr;
  const CompiledClass* compiled = nullptr;
  const Symbol* outer = nullptr;  ///< This and `nested` are set only in the sources.
  const Symbol* firstNested = nullptr;

  // Answers about the class, each kept when it is first worked out. All threads would work out the same.
  Lazy<Links> links;
  Lazy<std::vector<FieldSymbol>> fields;  ///< Sorted by name.
  mutable std::atomic<Answer> mayHoldTests = Answer::NotAsked;

  bool isSource() const { return origin == Origin::Source || origin == Origin::Unparsed; }
  bool isKnownType() const { return origin == Origin::KnownClass || origin == Origin::KnownInterface; }
  /// Whether we can see its members.
  bool isDeclared() const { return syntax || compiled; }
  /// Only for one that is declared.
  ClassDecl::Kind kind() const { return syntax ? syntax->kind : compiled->declaration.kind; }
  std::span<const Symbol> nested() const { return {firstNested, syntax ? syntax->nested.size() : 0}; }
};

/// A name within a class, as a key.
struct MemberKey {
  const Symbol* owner;
  std::string_view name;

  bool operator==(const MemberKey&) const = default;
};

}  // namespace afv::resolve

template <>
struct std::hash<afv::resolve::MemberKey> {
  size_t operator()(const afv::resolve::MemberKey& key) const {
    return afv::Hash<const void*>{}(key.owner) ^ std::hash<std::string_view>{}(key.name);
  }
};
