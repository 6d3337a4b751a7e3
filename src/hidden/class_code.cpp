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

/// Where a word with this start stands in a part of the text.
std::vector<uint32_t> findWordsStartingWith(std::string_view start, std::string_view text, resolve::TextRange part) {
  text = text.substr(0, part.end);
  std::vector<uint32_t> places;
  for (size_t at = java::findWord(text, start, part.begin); at < text.size(); at = java::findWord(text, start, at + 1))
    if (at > 0 && !java::isWordLetter(text[at - 1])) places.push_back(static_cast<uint32_t>(at));
  return places;
}

bool startsWithWholeWord(std::string_view text, std::string_view word) {
  return text.size() > word.size() && !java::isWordLetter(text[word.size()]) && text.starts_with(word);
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

ClassCode::ClassCode(const ClassDecl& declaration, size_t number, WrittenClass written, const ClassCode* base,
                     const ClassCode* outer, const TextSource& read)
    : declaration_(declaration),
      number_(number),
      written_(written),
      base_(base),
      outer_(outer),
      read_(read),
      roles_(written.type->methods.size()) {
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

const ClassCode::MethodTable& ClassCode::methodTable() const {
  return methodTable_.get([this](MethodTable& table) {
    const std::vector<resolve::MethodSyntax>& methods = written_.type->methods;
    const auto count = static_cast<uint32_t>(methods.size());
    table.first.reserve(count);
    table.next.resize(count);
    for (uint32_t place = count; place-- > 0;)
      table.next[place] = std::exchange(table.first.try_emplace(methods[place].name, count).first.value(), place);
  });
}

const ClassCode::Notes& ClassCode::notes() const {
  return notes_.get([this](Notes& notes) {
    const auto cover = [&code = notes.code](resolve::TextRange range) {
      if (range.end == 0) return;
      code =
          code.end == 0 ? range : resolve::TextRange{std::min(code.begin, range.begin), std::max(code.end, range.end)};
    };
    std::ranges::for_each(written_.type->initializers, cover);
    for (const resolve::MethodSyntax& method : written_.type->methods) {
      cover(method.body);
      if (!method.superCalls.empty()) notes.callingSuper.push_back(&method);
    }
    notes.methods = std::vector<Lazy<std::optional<MethodCode>>>(written_.type->methods.size());
  });
}

sharing::Role ClassCode::roleOf(const resolve::MethodSyntax& method) const {
  std::atomic<std::optional<sharing::Role>>& known = roles_[&method - written_.type->methods.data()];
  if (const std::optional<sharing::Role> role = known.load()) return *role;
  const sharing::Role role = inheritedRoleOf(method, declaration_);
  known.store(role);
  return role;
}

std::vector<Method> ClassCode::findMethods(std::string_view name, std::optional<size_t> argumentCount) const {
  const Word word(name);
  std::vector<Method> found;
  for (const ClassCode* code : visible_) {
    const auto& [first, next] = code->methodTable();
    const auto entry = first.find(word.text, word.hash);
    if (entry == first.end()) continue;
    for (uint32_t place = entry->second; place < next.size(); place = next[place]) {
      const resolve::MethodSyntax& method = code->written_.type->methods[place];
      if (argumentCount && !takesArguments(method, *argumentCount)) continue;
      const auto overridesIt = [&](const Method& nearer) { return hasSameParameters(*nearer.syntax, method); };
      if (!method.modifiers.isAbstract && std::ranges::none_of(found, overridesIt)) found.push_back({code, &method});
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
  const std::scoped_lock lock(source().mutex);
  return {declaration_.file, source().text.span(start, start + part.size())};
}

const MethodCode* ClassCode::codeOf(const resolve::MethodSyntax& method) const {
  const auto read = [&](std::optional<MethodCode>& made) {
    // Far more than fits into the 64 KiB that Java allows a method.
    constexpr size_t mostTokens = 200'000;
    std::optional<java::BodyTokens> tokens = java::BodyTokens::read(text(), method, mostTokens);
    if (tokens && (*tokens)[0].is(method.name)) made.emplace(std::move(*tokens));
  };
  const std::optional<MethodCode>& code = notes().methods[&method - written_.type->methods.data()].get(read);
  return code ? &*code : nullptr;
}

std::span<const Method> ClassCode::ownCallersOf(const Method& method) const {
  const Word name(method.syntax->name);
  const auto hasName = [&](const ClassCode* code) { return code->methodTable().first.contains(name.text, name.hash); };
  const bool canCall = method.syntax->modifiers.visibility == Visibility::Private
                           ? written_.file == method.owner->written_.file
                           : std::ranges::count(visible_, method.owner) > 0 || std::ranges::any_of(visible_, hasName);
  return canCall ? methodsCalling(name.text) : std::span<const Method>();
}

std::span<const Method> ClassCode::callersWithInheritedOf(const Method& method) const {
  const Notes& known = notes();
  std::unique_lock lock(known.mutex);
  if (const auto found = known.callers.find(method.syntax); found != known.callers.end()) return found->second;
  lock.unlock();
  const std::span<const Method> own = ownCallersOf(method);
  const std::span<const Method> inherited = base_ ? base_->callersWithInheritedOf(method) : std::span<const Method>();
  lock.lock();
  if (own.empty() || inherited.empty()) return known.callers[method.syntax] = own.empty() ? inherited : own;
  std::vector<Method>& all = known.keptCallers.emplace_front(own.begin(), own.end());
  all.insert(all.end(), inherited.begin(), inherited.end());
  return known.callers[method.syntax] = all;
}

const ClassCode::Mentions& ClassCode::search(std::string_view word) const {
  static const Mentions none;
  const Notes& known = notes();
  const std::scoped_lock lock(known.mutex);
  const auto [entry, isNew] = known.mentions.try_emplace(word, &none);
  if (isNew && known.code.end > 0)
    if (Mentions found = findMentions(word); !found.naming.empty())
      entry.value() = &known.keptMentions.emplace_front(std::move(found));
  return *entry->second;
}

ClassCode::Mentions ClassCode::findMentions(std::string_view word) const {
  // The names of a class's tests mostly start alike, and so share one pass over its text.
  constexpr size_t sharedLetters = 5;
  const std::string_view whole = text();
  const auto [places, isNew] = notes().placesByStart.try_emplace(word.substr(0, sharedLetters));
  if (isNew) places.value() = findWordsStartingWith(places->first, whole, notes().code);
  const auto addOnce = [](std::vector<Method>& methods, const Method& method) {
    if (methods.empty() || methods.back() != method) methods.push_back(method);
  };
  const resolve::TypeSyntax& type = *written_.type;
  auto method = type.methods.begin();
  auto initializer = type.initializers.begin();
  Mentions mentions;
  for (const size_t at : places->second) {
    if (!startsWithWholeWord(whole.substr(at), word)) continue;
    while (method != type.methods.end() && method->body.end <= at) ++method;
    while (initializer != type.initializers.end() && initializer->end <= at) ++initializer;
    const bool isInMethod = method != type.methods.end() && method->body.begin <= at;
    if (!isInMethod && (initializer == type.initializers.end() || initializer->begin > at)) continue;
    const Method found{this, isInMethod ? &*method : nullptr};
    const bool isFirst = mentions.naming.empty() || mentions.naming.back() != found;
    if (isFirst && isAssignedAfresh(whole, word, at + word.size())) mentions.assigningFirst.push_back(found);
    addOnce(mentions.naming, found);
    if (isOwnCall(whole.substr(0, at), whole.substr(at + word.size()))) addOnce(mentions.calling, found);
  }
  return mentions;
}

}  // namespace afv::hidden
