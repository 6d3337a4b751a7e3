// Looks up the members of a class, and searches its bodies for a word without splitting them into tokens.

#include "hidden/class_code.hpp"

#include <algorithm>
#include <utility>

#include "lang/java/assignments.hpp"
#include "lang/java/byte_search.hpp"
#include "lang/java/lexer.hpp"
#include "support/text.hpp"

namespace afv::hidden {
namespace {

/// The first place from `from` on where the whole word stands, or else the text's size.
size_t findWholeWord(std::string_view text, std::string_view word, size_t from) {
  const std::string_view start = word.substr(0, java::ByteWindow::furthestLook + 1);
  for (size_t at = java::findWord(text, start, from); at < text.size(); at = java::findWord(text, start, at + 1)) {
    const size_t end = at + word.size();
    if (at > 0 && end < text.size() && !java::isWordLetter(text[at - 1]) && !java::isWordLetter(text[end]) &&
        text.substr(at).starts_with(word))
      return at;
  }
  return text.size();
}

/// Or just its end, if it is very long.
std::string_view lastLineOf(std::string_view text) {
  constexpr size_t longestLine = 200;
  text.remove_prefix(text.size() - std::min(text.size(), longestLine));
  return text.substr(text.find_last_of("\r\n") + 1);
}

bool endsInOwnObjectOrClass(std::string_view text) {
  const std::string_view word = java::wordBefore(text, text.size());
  return word == "this" || word == "super" || (!word.empty() && word[0] >= 'A' && word[0] <= 'Z');
}

bool isOwnCall(std::string_view before, std::string_view after) {
  if (before.ends_with("::")) return true;
  if ((before.ends_with('.') && !endsInOwnObjectOrClass(before.substr(0, before.size() - 1))) ||
      !java::Lexer(after).next().is('('))
    return false;
  return !trim(lastLineOf(before)).starts_with("//");
}

/// For a word that ends at `end`.
bool isAssignedAfresh(std::string_view text, std::string_view word, size_t end) {
  const size_t sign = text.find_first_not_of(" \t", end);
  if (sign == std::string_view::npos || text[sign] != '=') return false;
  const std::optional<resolve::AssignmentSyntax> assignment = java::assignmentAt(text, sign);
  if (!assignment || (!assignment->qualifier.empty() && assignment->qualifier != "this")) return false;
  // It may be in a string or a comment.
  return lastLineOf(text.substr(0, sign)).find_first_of("/*\"") == std::string_view::npos &&
         !contains(text.substr(sign, text.find(';', sign) - sign), word);
}

bool takesArguments(const resolve::MethodSyntax& method, size_t count) {
  // The last one may take any number.
  const bool endsInArray = !method.parameters.empty() && method.parameters.back().type.dimensions > 0;
  return count == method.parameters.size() || (endsInArray && count + 1 >= method.parameters.size());
}

bool hasSameParameters(const resolve::MethodSyntax& a, const resolve::MethodSyntax& b) {
  const auto typeOf = [](const resolve::ParameterSyntax& it) { return withoutPackage(it.type.name); };
  return std::ranges::equal(a.parameters, b.parameters, {}, typeOf, typeOf);
}

sharing::Role inheritedRoleOf(const resolve::MethodSyntax& written, const ClassDecl& owner) {
  for (const ClassDecl* type = &owner; type; type = type->superclass)
    for (const MethodDecl& method : type->methods)
      if (method.name == written.name && method.parameters.size() == written.parameters.size())
        if (const sharing::Role role = sharing::roleOf(method); role != sharing::Role::Helper) return role;
  return sharing::Role::Helper;
}

}  // namespace

std::string_view sourceOf(const resolve::ImportSyntax& import) {
  return withoutPackage(import.brings == "*" ? import.name : packageOf(import.name));
}

bool WrittenClass::isKnownIn(const resolve::FileSyntax& other) const {
  const auto isOfItsPackage = [this](const resolve::ImportSyntax& it) {
    return (it.brings == "*" ? it.name : packageOf(it.name)) == file->package;
  };
  return other.package == file->package || std::ranges::any_of(other.importsOf(type->name), isOfItsPackage) ||
         std::ranges::any_of(other.importsOf("*"), isOfItsPackage) || isImportedStaticallyIn(other);
}

bool WrittenClass::isImportedStaticallyIn(const resolve::FileSyntax& other) const {
  return std::ranges::any_of(
      other.imports, [this](const resolve::ImportSyntax& it) { return it.isStatic && sourceOf(it) == type->name; });
}

sharing::Role Method::role() const {
  if (!syntax || syntax->isConstructor) return sharing::Role::SetUp;
  if (syntax->modifiers.visibility == Visibility::Private && syntax->modifiers.annotations.empty())
    return sharing::Role::Helper;
  return owner->roleOf(*syntax);
}

ClassCode::ClassCode(const ClassDecl& declaration, WrittenClass written, const ClassCode* base, const ClassCode* outer,
                     const TextSource& read)
    : declaration_(declaration), written_(written), base_(base), outer_(outer), read_(read) {
  visible_.reserve(1 + (base ? base->visible_.size() : 0));
  for (const ClassCode* type = this; type; type = type->base_) visible_.push_back(type);
  for (const ClassCode* around : outer ? outer->visible() : std::span<const ClassCode* const>())
    if (std::ranges::find(visible_, around) == visible_.end()) visible_.push_back(around);
}

bool ClassCode::inherits(const Field& field) const {
  return written_.type == field.owner.type || (base_ && base_->inherits(field));
}

bool ClassCode::canReach(const Field& field) const {
  const Visibility visibility = field.syntax->visibility;
  if (visibility == Visibility::Private) return written_.file == field.owner.file;
  if (std::ranges::any_of(visible_, [&](const ClassCode* code) { return code->written_.type == field.owner.type; }))
    return true;
  if (!field.syntax->isStatic) return false;
  return visibility == Visibility::Public ? field.owner.isKnownIn(*written_.file)
                                          : written_.file->package == field.owner.file->package;
}

const ClassCode* ClassCode::findVisible(std::string_view name) const {
  const auto found = std::ranges::find(visible_, name, [](const ClassCode* code) { return code->written_.type->name; });
  return found == visible_.end() ? nullptr : *found;
}

std::optional<Field> ClassCode::findField(std::string_view name) const {
  for (const ClassCode* code : visible_)
    for (const resolve::FieldSyntax& field : code->written_.type->fields)
      if (field.name == name) return Field{code->written_, &field};
  return {};
}

std::span<const resolve::MethodSyntax* const> ClassCode::methodsNamed(std::string_view name) const {
  // Lengths mostly differ, and are quicker to compare than letters.
  const auto keyOf = [](const resolve::MethodSyntax* method) { return std::pair(method->name.size(), method->name); };
  const auto& methods = methodsByName_.get([&](std::vector<const resolve::MethodSyntax*>& made) {
    made.reserve(written_.type->methods.size());
    for (const resolve::MethodSyntax& method : written_.type->methods) made.push_back(&method);
    std::ranges::stable_sort(made, {}, keyOf);
  });
  return std::ranges::equal_range(methods, std::pair(name.size(), name), {}, keyOf);
}

sharing::Role ClassCode::roleOf(const resolve::MethodSyntax& method) const {
  const std::vector<resolve::MethodSyntax>& methods = written_.type->methods;
  const auto& roles = roles_.get([&](auto& made) { made = std::vector<Lazy<sharing::Role>>(methods.size()); });
  return roles[&method - methods.data()].get(
      [&](sharing::Role& role) { role = inheritedRoleOf(method, declaration_); });
}

std::vector<Method> ClassCode::findMethods(std::string_view name, std::optional<size_t> argumentCount) const {
  std::vector<Method> found;
  for (const ClassCode* code : visible_) {
    for (const resolve::MethodSyntax* method : code->methodsNamed(name)) {
      if (argumentCount && !takesArguments(*method, *argumentCount)) continue;
      const auto overridesIt = [&](const Method& nearer) { return hasSameParameters(*nearer.syntax, *method); };
      if (!method->modifiers.isAbstract && std::ranges::none_of(found, overridesIt)) found.push_back({code, method});
    }
  }
  return found;
}

const ClassCode::Source& ClassCode::source() const {
  if (outer_) return outer_->source();
  return *source_.get([this](std::optional<Source>& made) { made.emplace(read_(written_.path).text); });
}

Location ClassCode::locationOf(std::string_view part) const {
  if (outer_) return outer_->locationOf(part);
  const auto start = static_cast<size_t>(part.data() - text().data());
  const std::scoped_lock lock(mutex_);
  return {declaration_.file, source().text.span(start, start + part.size())};
}

std::shared_ptr<const java::BodyTokens> ClassCode::tokenize(const resolve::MethodSyntax& method) const {
  // Far more than fits into the 64 KiB that Java allows a method.
  constexpr size_t mostTokens = 200'000;
  std::optional<java::BodyTokens> tokens = java::BodyTokens::read(text(), method.nameOffset, mostTokens);
  return tokens && (*tokens)[0].is(method.name) ? std::make_shared<java::BodyTokens>(std::move(*tokens)) : nullptr;
}

std::shared_ptr<const java::BodyTokens> ClassCode::tokenizeOnce(const resolve::MethodSyntax& method) const {
  const std::scoped_lock lock(mutex_);
  const auto [entry, isNew] = tokens_.try_emplace(&method);
  if (isNew) entry->second = tokenize(method);
  return entry->second;
}

const ClassCode::Mentions& ClassCode::search(std::string_view word) const {
  const std::string_view whole = text();
  const std::scoped_lock lock(mutex_);
  const auto [entry, isNew] = mentions_.try_emplace(word);
  if (!isNew) return entry->second;
  const auto addOnce = [](std::vector<Method>& methods, const Method& method) {
    if (methods.empty() || methods.back() != method) methods.push_back(method);
  };
  const resolve::TypeSyntax& type = *written_.type;
  auto method = type.methods.begin();
  auto initializer = type.initializers.begin();
  for (size_t at = findWholeWord(whole, word, 0); at < whole.size(); at = findWholeWord(whole, word, at + 1)) {
    while (method != type.methods.end() && method->body.end <= at) ++method;
    while (initializer != type.initializers.end() && initializer->end <= at) ++initializer;
    const bool isInMethod = method != type.methods.end() && method->body.begin <= at;
    if (!isInMethod && (initializer == type.initializers.end() || initializer->begin > at)) continue;
    const Method found{this, isInMethod ? &*method : nullptr};
    const bool isFirst = entry->second.naming.empty() || entry->second.naming.back() != found;
    if (isFirst && isAssignedAfresh(whole, word, at + word.size())) entry->second.assigningFirst.push_back(found);
    addOnce(entry->second.naming, found);
    if (isOwnCall(whole.substr(0, at), whole.substr(at + word.size()))) addOnce(entry->second.calling, found);
  }
  return entry->second;
}

}  // namespace afv::hidden
