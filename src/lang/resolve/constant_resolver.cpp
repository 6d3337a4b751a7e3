#include "lang/resolve/constant_resolver.hpp"

#include <fmt/core.h>

#include <utility>

#include "lang/java/expression.hpp"
#include "lang/java/lexer.hpp"
#include "lang/java/literals.hpp"
#include "lang/resolve/jdk_types.hpp"

namespace afv::java {
namespace {

constexpr size_t longestFreeConstant = 1024;

/// The expression without blanks and comments if it is a dotted name, or else nothing.
std::string_view asDottedName(std::string_view expression, TextPool& pool) {
  Lexer lexer(expression);
  Token whole = lexer.next();
  if (!whole.isWord()) return {};
  lexer.extendOverDots(whole);
  if (whole.text.size() == expression.size()) return expression;
  std::string name;
  lexer = Lexer(expression);
  for (Token part = lexer.next(); part.isWord(); part = lexer.next()) {
    name += part.text;
    const Token after = lexer.next();
    if (after.isEnd()) return pool.keep(name);
    if (!after.is('.')) break;
    name += '.';
  }
  return {};
}

void assign(Value& value, Constant constant) {
  if (constant.kind == Constant::Kind::String) {
    value.kind = Value::Kind::String;
    value.text = std::move(constant.text);
  } else if (constant.kind == Constant::Kind::Boolean || constant.isIntegral()) {
    value.kind = constant.isIntegral() ? Value::Kind::Number : Value::Kind::Boolean;
    value.number = constant.integer;
  }
}

}  // namespace

Value ConstantResolver::valueOf(const ValueSyntax& written, Place place, Symbol*& named) {
  Value value{.span = written.span};
  if (const Token first = Lexer(written.expression).next(); first.kind == Token::Kind::String &&
                                                            first.text.size() == written.expression.size() &&
                                                            first.text.size() <= largestConstant) {
    assign(value, literalValue(first));
    value.isLiteral = value.kind == Value::Kind::String;
    if (value.isLiteral) return value;
  }
  constexpr std::string_view classSuffix = ".class";
  const std::string_view name = asDottedName(written.expression, names_);
  if (name.ends_with(classSuffix)) {
    const std::string_view typeName = name.substr(0, name.size() - classSuffix.size());
    named = types_.resolve(typeName, place);
    return {.kind = Value::Kind::Class, .text = named ? named->name : std::string(typeName), .span = written.span};
  }
  if (!name.empty() && name != "true" && name != "false") {
    const Meaning meaning = meaningOf(name, place);
    assign(value, constantOf(meaning));
    // The types that a framework lists beside its annotations are its enums.
    const bool isOfKnownType =
        meaning.library && meaning.library->origin == Symbol::Origin::KnownClass && value.kind == Value::Kind::Unknown;
    if (meaning.field ? meaning.field->syntax->isEnumConstant : isOfKnownType && !isJdkName(meaning.library->name))
      value = {.kind = Value::Kind::EnumConstant, .text = std::string(meaning.member), .span = written.span};
  } else {
    assign(value, evaluateAt(written.expression, place));
  }
  if (value.kind == Value::Kind::Unknown) value.text = written.expression;
  if (!problem_.empty()) {
    problems_.push_back({.code = "limit-exceeded",
                         .severity = Severity::Warning,
                         .message = fmt::format("this value is unknown: a constant {}", std::exchange(problem_, {})),
                         .file = std::string(types_.table().sources().path(place.file)),
                         .span = written.span});
  }
  return value;
}

Constant ConstantResolver::evaluateAt(std::string_view expression, Place place) {
  return evaluate(expression,
                  {.valueOf = [&](std::string_view name) { return constantOf(meaningOf(names_.keep(name), place)); },
                   .reportLimit = [this](std::string_view problem) { problem_ = problem; },
                   .depth = depth_});
}

Constant ConstantResolver::constantOf(const Meaning& meaning) {
  if (meaning.library) {
    for (const LibraryConstant& constant : libraryConstants_)
      if (constant.type == meaning.library->name && constant.field == meaning.member)
        return {Constant::Kind::Int, constant.value};
    return jdkConstant(meaning.library->name, meaning.member);
  }
  Field* field = meaning.field;
  if (!field || field->syntax->initializer.empty()) return {};
  if (field->isBeingEvaluated) {
    problem_ = fmt::format("called {} is defined by itself", field->syntax->name);
    return {};
  }
  if (!field->value) {
    field->isBeingEvaluated = true;
    std::string earlierProblem = std::exchange(problem_, {});
    Constant value = evaluateAt(field->syntax->initializer, {field->owner->file, field->owner});
    field->value = castTo(field->syntax->type, std::move(value));
    field->problem = std::exchange(problem_, std::move(earlierProblem));
    field->isBeingEvaluated = false;
  }
  if (!field->problem.empty()) problem_ = field->problem;
  if (const size_t size = field->value->text.size(); size > longestFreeConstant) {
    if (size > longTextLeft_) {
      problem_ = "of over 1 KiB is used so often that all uses of such constants pass the limit of 64 MiB";
      return {};
    }
    longTextLeft_ -= size;
  }
  return *field->value;
}

ConstantResolver::Meaning ConstantResolver::meaningOf(std::string_view name, Place place) {
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return meaningOfSimple(name, place);
  return memberOf(types_.resolve(name.substr(0, dot), place), name.substr(dot + 1));
}

ConstantResolver::Meaning ConstantResolver::meaningOfSimple(std::string_view name, Place place) {
  for (Symbol* type = place.type; type; type = type->outer)
    if (Field* field = findField(*type, name)) return {.field = field, .member = name};
  const FileSyntax& file = types_.table().sources().syntax(place.file);
  // Several imports may bring one name: a field, and methods.
  std::optional<Meaning> imported;
  for (const ImportSyntax& import : file.importsOf(name)) {
    if (!import.isStatic) continue;
    imported = memberOf(types_.resolveQualified(import.name.substr(0, import.name.rfind('.')), place.file), name);
    if (imported->field) break;
  }
  if (imported) return *imported;
  for (const auto [owner, isStatic] : types_.classesOnDemand(place.file)) {
    if (!isStatic) continue;
    const Meaning meaning = memberOf(owner, name);
    const Field* field = meaning.field;
    if (field ? types_.isImportable(field->syntax->visibility, *field->owner, place.file)
              : constantOf(meaning).isKnown())
      return meaning;
  }
  return {};
}

ConstantResolver::Meaning ConstantResolver::memberOf(Symbol* owner, std::string_view name) {
  if (!owner) return {};
  if (owner->isSource()) return {.field = findField(*owner, name), .member = name};
  return {.library = owner, .member = name};
}

ConstantResolver::Field* ConstantResolver::findField(Symbol& owner, std::string_view name) {
  const TypeSyntax* syntax = types_.table().load(owner);
  if (!syntax) return nullptr;
  if (indexed_.insert(&owner).second) {
    for (const FieldSyntax& field : syntax->fields)
      fieldsByName_.emplace(MemberKey{&owner, field.name}, &fields_.emplace_back(Field{&field, &owner}));
  }
  if (const auto known = fieldsByName_.find({&owner, name}); known != fieldsByName_.end()) return known->second;
  Field* inherited = nullptr;
  for (Symbol* supertype : types_.supertypes(owner)) {
    Field* field = supertype ? findField(*supertype, name) : nullptr;
    if (!field || !types_.isInherited(field->syntax->visibility, *field->owner, owner)) continue;
    inherited = field;
    break;
  }
  return fieldsByName_[{&owner, name}] = inherited;
}

}  // namespace afv::java
