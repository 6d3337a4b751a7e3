#pragma once

// Test classes together with their text. The parser's own syntax is used, so it does not matter who declared a class.

#include <atomic>
#include <cstdint>
#include <forward_list>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/sharing/roles.hpp"
#include "hidden/method_code.hpp"
#include "lang/java/source_text.hpp"
#include "lang/resolve/sources.hpp"
#include "model/declarations.hpp"
#include "support/lazy.hpp"
#include "support/text_source.hpp"

namespace afv::hidden {

class ClassCode;

/// A method or constructor. Without `syntax`, it stands for the initializers of its class.
struct Method {
  const ClassCode* owner = nullptr;
  const resolve::MethodSyntax* syntax = nullptr;

  /// An override without annotations has the role of the method that it replaces.
  sharing::Role role() const;
  bool operator==(const Method&) const = default;
};

/// A class as it is written, which need not be one that holds tests.
struct WrittenClass {
  std::string_view path;
  const resolve::FileSyntax* file = nullptr;
  const resolve::TypeSyntax* type = nullptr;

  /// Whether the file can name it without its package.
  bool isKnownIn(const resolve::FileSyntax& other) const;
  bool isImportedStaticallyIn(const resolve::FileSyntax& other) const;
};

/// The simple name of the class that a static import takes its members from.
std::string_view sourceOf(const resolve::ImportSyntax& import);

struct Field {
  WrittenClass owner;
  const resolve::FieldSyntax* syntax = nullptr;

  std::string_view name() const { return syntax->name; }
};

/// Any thread may use it. Its text is read when it is first needed, which for most classes is never.
class ClassCode {
 public:
  /// `base` and `outer` may be null.
  ClassCode(const ClassDecl& declaration, size_t number, WrittenClass written, const ClassCode* base,
            const ClassCode* outer, const TextSource& read);

  const ClassDecl& declaration() const { return declaration_; }
  /// Its place among the declarations.
  size_t number() const { return number_; }
  const WrittenClass& written() const { return written_; }
  const ClassCode* base() const { return base_; }
  const ClassCode* outer() const { return outer_; }
  /// The classes whose members a plain name can mean, nearest first: itself, its bases, and those of the classes
  /// around it.
  std::span<const ClassCode* const> visible() const { return visible_; }

  /// Whether it or a base declares the field.
  bool inherits(const Field& field) const;
  /// Whether its own text can name the field.
  bool canReach(const Field& field) const;
  /// The visible class of this simple name; null if there is none.
  const ClassCode* findVisible(std::string_view name) const;
  /// The nearest visible field of this name.
  std::optional<Field> findField(std::string_view name) const;
  /// For one that it declares. See `Method::role`.
  sharing::Role roleOf(const resolve::MethodSyntax& method) const;
  /// The nearest visible methods that a call may mean: several if only the types of the arguments tell them apart.
  std::vector<Method> findMethods(std::string_view name, std::optional<size_t> argumentCount) const;

  std::string_view writtenText() const { return source().written; }
  /// With its Unicode escapes translated.
  std::string_view text() const { return source().text.text(); }
  /// For a part of `text()`.
  Location locationOf(std::string_view part) const;

  /// For one that it declares. Null if its brackets do not match, or the file has changed since it was parsed.
  const MethodCode* codeOf(const resolve::MethodSyntax& method) const;
  /// Those of its own that call a method of `super`. This needs no reading.
  std::span<const resolve::MethodSyntax* const> methodsCallingSuper() const { return notes().callingSuper; }

  // These search bytes, and so may give a method too many, such as one that has the name in a string.
  /// Its methods that have this word.
  std::span<const Method> methodsNaming(std::string_view word) const { return search(word).naming; }
  /// Those of them that first name it to assign it a value that is not made from it.
  std::span<const Method> methodsAssigningFirst(std::string_view word) const { return search(word).assigningFirst; }
  /// Its methods that call one of this name, on no other object.
  std::span<const Method> methodsCalling(std::string_view name) const { return search(name).calling; }
  /// The same, if they can mean this method or one that it overrides.
  std::span<const Method> ownCallersOf(const Method& method) const;
  /// Those, and then the ones of its bases. They are kept for the next subclass that asks.
  std::span<const Method> callersWithInheritedOf(const Method& method) const;

 private:
  struct Source {
    explicit Source(std::string bytes) : written(std::move(bytes)), text(written) {}

    std::string written;
    mutable std::mutex mutex;  ///< For the cursor of the text.
    mutable java::SourceText text;
  };
  struct Mentions {
    std::vector<Method> naming;
    std::vector<Method> assigningFirst;
    std::vector<Method> calling;
  };
  /// The places of its methods by name. Each leads to the next of its name, or past the last method.
  struct MethodTable {
    HashMap<std::string_view, uint32_t> first;
    std::vector<uint32_t> next;
  };
  /// What has been found out about a class whose calls are followed.
  struct Notes {
    resolve::TextRange code;  ///< It holds all bodies and initializers.
    std::vector<const resolve::MethodSyntax*> callingSuper;
    std::vector<Lazy<std::optional<MethodCode>>> methods;
    mutable std::mutex mutex;  ///< For all below.
    mutable HashMap<std::string_view, std::vector<uint32_t>> placesByStart;
    mutable HashMap<std::string_view, const Mentions*> mentions;
    mutable std::forward_list<Mentions> keptMentions;
    mutable HashMap<const resolve::MethodSyntax*, std::span<const Method>> callers;
    mutable std::forward_list<std::vector<Method>> keptCallers;
  };

  const Source& source() const;
  const MethodTable& methodTable() const;
  const Notes& notes() const;
  /// `word` must outlive this.
  const Mentions& search(std::string_view word) const;
  Mentions findMentions(std::string_view word) const;

  const ClassDecl& declaration_;
  size_t number_;
  WrittenClass written_;
  const ClassCode* base_;
  const ClassCode* outer_;
  const TextSource& read_;
  std::vector<const ClassCode*> visible_;
  Lazy<std::optional<Source>> source_;
  Lazy<MethodTable> methodTable_;
  Lazy<Notes> notes_;
  mutable std::vector<std::atomic<std::optional<sharing::Role>>> roles_;  ///< For each method, once it is known.
};

}  // namespace afv::hidden
