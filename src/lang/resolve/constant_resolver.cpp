// Finds the field that a name in an annotation stands for, and evaluates it. A field's value is kept only if it was
// evaluated to its end, and with the depth that this took, so a kept value gives the same answer as a fresh one.

#include "lang/resolve/constant_resolver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace afv::resolve {
namespace {

void assign(Value& value, Constant constant) {
  if (constant.kind == Constant::Kind::String) {
    value.kind = Value::Kind::String;
    value.text = std::move(constant.text);
  } else if (constant.kind == Constant::Kind::Boolean || constant.isIntegral()) {
    value.kind = constant.isIntegral() ? Value::Kind::Number : Value::Kind::Boolean;
    value.number = constant.integer;
  }
}

/// For a field that has been evaluated.
std::shared_ptr<const TextConstant> holderOf(const FieldSymbol* field) {
  if (field && field->compiledValue)
    return std::make_shared<TextConstant>(TextConstant{field->owner->name, std::string(field->name)});
  const FieldValue* value = field ? field->value.find() : nullptr;
  return value ? value->holder : nullptr;
}

}  // namespace

ConstantResolver::Result ConstantResolver::valueOf(const ValueSyntax& written, Place place) {
  ValueForm form = table_.sources().expressionReader().formOf(written.expression);
  if (form.kind == ValueForm::Kind::StringLiteral)
    return {{.kind = Value::Kind::String, .isLiteral = true, .text = std::move(form.text), .span = written.span}};
  if (form.kind == ValueForm::Kind::ClassLiteral) {
    const Symbol* named = names_.resolve(keptNames_.keep(form.text), place);
    return {{.kind = Value::Kind::Class, .text = named ? named->name : form.text, .span = written.span}, named};
  }
  current_ = {};
  const bool isName = form.kind == ValueForm::Kind::Name;
  const Meaning meaning = isName ? meaningOf(keptNames_.keep(form.text), place) : Meaning{};
  Constant constant = isName ? constantOf(meaning) : evaluate(written.expression, {}, place);
  // The classes that a framework lists beside its annotations are its enums.
  const bool isOfFrameworkEnum = meaning.library && meaning.library->origin == Symbol::Origin::KnownClass &&
                                 isOfFramework(*meaning.library) && !constant.isKnown();
  if (meaning.field ? meaning.field->isEnumConstant : isOfFrameworkEnum)
    return {{.kind = Value::Kind::EnumConstant, .text = std::string(meaning.member), .span = written.span}};
  Value value{.span = written.span};
  if (!current_.hasStopped()) {
    assign(value, std::move(constant));
    if (current_.longTextBytes > 0) longText_.bytes += current_.longTextBytes;
  }
  if (value.kind == Value::Kind::String) value.constant = holderOf(meaning.field);
  if (value.kind == Value::Kind::Unknown) value.text = written.expression;
  return {.value = std::move(value), .passedLimit = passedLimit()};
}

std::string ConstantResolver::passedLimit() const {
  if (!current_.whyStopped.empty()) return current_.whyStopped;
  if (current_.limits.isTooDeep()) return "is nested deeper than the limit of 200";
  return current_.limits.isTooLong ? "is longer than the limit of 1 MiB" : "";
}

Constant ConstantResolver::evaluate(std::string_view expression, std::string_view type, Place place) {
  const auto valueOfName = [&](std::string_view name) { return constantOf(meaningOf(keptNames_.keep(name), place)); };
  return table_.sources().expressionReader().evaluate(expression, type, {valueOfName, current_.limits});
}

Constant ConstantResolver::constantOf(const Meaning& meaning) {
  if (meaning.library) return table_.knownTypes().constantOf(meaning.library->name, meaning.member);
  const FieldSymbol* field = meaning.field;
  if (!field || current_.hasStopped()) return {};
  if (field->compiledValue) return copyOf(*field->compiledValue);
  if (field->syntax->initializer.empty()) return {};
  const FieldValue* value = field->value.find();
  if (!value) value = evaluateField(*field);
  if (!value) return {};
  EvaluationLimits& limits = current_.limits;
  limits.deepest = std::max(limits.deepest, limits.depth + value->depth);
  limits.isTooLong |= value->isTooLong;
  return limits.isTooDeep() ? Constant{} : copyOf(value->constant);
}

/// Null if the evaluation has stopped.
const FieldValue* ConstantResolver::evaluateField(const FieldSymbol& field) {
  if (std::ranges::find(fieldsInProgress_, &field) != fieldsInProgress_.end()) {
    current_.whyStopped = fmt::format("called {} is defined by itself", field.name);
    return nullptr;
  }
  const size_t depth = current_.limits.depth;
  const bool isOutermost = fieldsInProgress_.empty();
  if (const auto stopped = stoppedFields_.find(&field);
      isOutermost && stopped != stoppedFields_.end() && stopped->second.limits.depth == depth) {
    current_ = stopped->second;
    return nullptr;
  }
  Evaluation outer = std::exchange(current_, {.limits = {.depth = depth, .deepest = depth}});
  fieldsInProgress_.push_back(&field);
  Constant constant = evaluate(field.syntax->initializer, field.syntax->type, {field.owner->file, field.owner});
  fieldsInProgress_.pop_back();
  if (current_.hasStopped()) {
    if (isOutermost) stoppedFields_[&field] = current_;
    return nullptr;
  }
  const Evaluation own = std::exchange(current_, std::move(outer));
  if (own.longTextBytes > 0 && !field.isCounted.exchange(true)) longText_.bytes += own.longTextBytes;
  std::shared_ptr<const TextConstant> holder = findHolder(field);
  return &field.value.get([&](FieldValue& value) {
    value = {std::move(constant), own.limits.deepest - depth, own.limits.isTooLong, std::move(holder)};
  });
}

std::shared_ptr<const TextConstant> ConstantResolver::findHolder(const FieldSymbol& field) {
  const Symbol& owner = *field.owner;
  const ValueForm form = table_.sources().expressionReader().formOf(field.syntax->initializer);
  if (form.kind == ValueForm::Kind::Name)
    return holderOf(meaningOf(keptNames_.keep(form.text), {owner.file, &owner}).field);
  if (form.kind != ValueForm::Kind::StringLiteral) return nullptr;
  return std::make_shared<TextConstant>(
      TextConstant{owner.name, std::string(field.name), std::string(owner.path), field.syntax->initializerSpan});
}

Constant ConstantResolver::copyOf(const Constant& constant) {
  constexpr size_t longestUncounted = 1024;
  if (constant.text.size() <= longestUncounted) return constant;
  current_.longTextBytes += constant.text.size();
  if (current_.longTextBytes > LongTextCount::limit) longText_.bytes += current_.longTextBytes;
  if (!longText_.isPastLimit()) return constant;
  current_.whyStopped = "of over 1 KiB is used so often that all uses of such constants pass the limit of 64 MiB";
  return {};
}

ConstantResolver::Meaning ConstantResolver::meaningOf(std::string_view name, Place place) {
  const size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) return meaningOfSimple(name, place);
  return memberOf(names_.resolve(name.substr(0, dot), place), name.substr(dot + 1));
}

ConstantResolver::Meaning ConstantResolver::meaningOfSimple(std::string_view name, Place place) {
  for (const Symbol* type = place.type; type; type = type->outer)
    if (const FieldSymbol* field = findField(*type, name)) return {.field = field, .member = name};
  const FileSyntax& file = table_.sources().syntax(place.file);
  // Several imports may bring one name: a field, and methods.
  std::optional<Meaning> imported;
  for (const ImportSyntax& import : file.importsOf(name)) {
    if (!import.isStatic) continue;
    const std::string_view ownerName = import.name.substr(0, import.name.rfind('.'));
    imported = memberOf(table_.load(names_.resolveQualified(ownerName, place.file)), name);
    if (imported->field) break;
  }
  if (imported) return *imported;
  for (const auto [owner, isStatic] : names_.classesOnDemand(place.file)) {
    if (!isStatic) continue;
    const Meaning meaning = memberOf(owner, name);
    const FieldSymbol* field = meaning.field;
    if (field ? isImportable(field->visibility, *field->owner, file.package) : constantOf(meaning).isKnown())
      return meaning;
  }
  return {};
}

ConstantResolver::Meaning ConstantResolver::memberOf(const Symbol* owner, std::string_view name) {
  if (!owner) return {};
  if (owner->isDeclared()) return {.field = findField(*owner, name), .member = name};
  return {.library = owner, .member = name};
}

const FieldSymbol* ConstantResolver::findField(const Symbol& owner, std::string_view name) {
  const auto findDeclared = [&](const Symbol& type) { return findDeclaredField(type, name); };
  if (const FieldSymbol* field = findDeclared(owner)) return field;
  if (const auto known = inheritedFields_.find({&owner, name}); known != inheritedFields_.end()) return known->second;
  const auto* inherited = findInherited<FieldSymbol>(owner, linker_, findDeclared);
  inheritedFields_.emplace(MemberKey{&owner, name}, inherited);
  return inherited;
}

}  // namespace afv::resolve
