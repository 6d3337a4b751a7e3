#pragma once

// Test classes together with their text. The parser's own syntax is used, so it does not matter who declared a class.

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "frameworks/sharing/roles.hpp"
#include "lang/java/body_tokens.hpp"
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
  ClassCode(const ClassDecl& declaration, WrittenClass written, const ClassCode* base, const ClassCode* outer,
            const TextSource& read);

  const ClassDecl& declaration() const { return declaration_; }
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
  /// Those that it declares itself, in their order.
  std::span<const resolve::MethodSyntax* const> methodsNamed(std::string_view name) const;
  /// For one that it declares. See `Method::role`.
  sharing::Role roleOf(const resolve::MethodSyntax& method) const;
  /// The nearest visible methods that a call may mean: several if only the types of the arguments tell them apart.
  std::vector<Method> findMethods(std::string_view name, std::optional<size_t> argumentCount) const;

  std::string_view writtenText() const { return source().written; }
  /// With its Unicode escapes translated.
  std::string_view text() const { return source().text.text(); }
  /// For a part of `text()`.
  Location locationOf(std::string_view part) const;

  /// Null if the method's brackets do not match, or the file has changed since it was parsed.
  std::shared_ptr<const java::BodyTokens> tokenize(const resolve::MethodSyntax& method) const;
  /// The same, but kept for the next subclass that asks.
  std::shared_ptr<const java::BodyTokens> tokenizeOnce(const resolve::MethodSyntax& method) const;

  // These search bytes, and so may give a method too many, such as one that has the name in a string.
  /// Its methods that have this word.
  const std::vector<Method>& methodsNaming(std::string_view word) const { return search(word).naming; }
  /// Those of them that first name it to assign it a value that is not made from it.
  const std::vector<Method>& methodsAssigningFirst(std::string_view word) const { return search(word).assigningFirst; }
  /// Its methods that call one of this name, on no other object.
  const std::vector<Method>& methodsCalling(std::string_view name) const { return search(name).calling; }

 private:
  struct Source {
    explicit Source(std::string bytes) : written(std::move(bytes)), text(written) {}

    std::string written;
    mutable java::SourceText text;
  };
  struct Mentions {
    std::vector<Method> naming;
    std::vector<Method> assigningFirst;
    std::vector<Method> calling;
  };

  const Source& source() const;
  /// `word` must outlive this.
  const Mentions& search(std::string_view word) const;

  const ClassDecl& declaration_;
  WrittenClass written_;
  const ClassCode* base_;
  const ClassCode* outer_;
  const TextSource& read_;
  std::vector<const ClassCode*> visible_;
  Lazy<std::optional<Source>> source_;
  Lazy<std::vector<const resolve::MethodSyntax*>> methodsByName_;
  Lazy<std::vector<Lazy<sharing::Role>>> roles_;  ///< For each method, once it is known.
  mutable std::mutex mutex_;                      ///< For the two below, and for the cursor of the source's text.
  mutable std::unordered_map<std::string_view, Mentions> mentions_;
  mutable std::unordered_map<const resolve::MethodSyntax*, std::shared_ptr<const java::BodyTokens>> tokens_;
};

}  // namespace afv::hidden
