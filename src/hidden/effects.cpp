// Walks a method's accesses to a field in order. An assignment or a guard on any path before a read excuses that read,
// so where the source leaves it open, nothing is found.

#include "hidden/effects.hpp"

#include <algorithm>
#include <iterator>

namespace afv::hidden {
namespace {

using java::Access;

/// Adds what happens next.
void continueWith(Effect& effect, const Effect& next) {
  if (next.need && !effect.need && !effect.assigns && !effect.guards) {
    effect.need = next.need;
    effect.needMayComeLater = next.needMayComeLater;
  } else if (next.assigns && effect.needMayComeLater) {
    effect.need.reset();
  }
  if (next.assigns) effect.write = next.write;
  effect.assigns = effect.assigns || next.assigns;
  effect.guards = effect.guards || next.guards;
  effect.reads = effect.reads || next.reads;
}

Effect effectOfUse(const Method& method, const Access& use) {
  const Place place{method.owner, use.name};
  if (use.kind == Access::Kind::Read) return {.need = place, .reads = true};
  if (use.kind == Access::Kind::Assignment) return {.write = place, .assigns = true};
  return {.assigns = use.kind == Access::Kind::Reset, .guards = use.kind == Access::Kind::Guard};
}

bool holds(std::span<const Method> methods, const Method& method) {
  return std::ranges::find(methods, method) != methods.end();
}

}  // namespace

FieldTracer::FieldTracer(const CodeIndex& index, const ClassCode& running, const Field& field, CallerOptions options)
    : index_(index), running_(running), field_(field) {
  for (const ClassCode* code : running.visible())
    if (code->canReach(field)) std::ranges::copy(code->methodsNaming(field.name()), std::back_inserter(naming_));
  callers_ = callersOf(running, naming_, options);
  const size_t count = callers_.tests.size() + callers_.helpers.size() + callers_.setUp.size();
  effects_.reserve(count);
  names_.reserve(count);
  for (const std::vector<Method>* methods : {&callers_.tests, &callers_.helpers, &callers_.setUp}) {
    for (const Method& method : *methods) {
      if (!method.syntax) continue;
      effects_.try_emplace(method.syntax);
      names_.insert(method.syntax->name);
    }
  }
}

bool FieldTracer::isNeededBy(const Method& test) {
  const auto needsItThrough = [&](const Method& helper) {
    return holds(test.owner->methodsCalling(helper.syntax->name), test) && effectOf(helper, 0).need;
  };
  const bool mayReadFirst = holds(naming_, test) ? !holds(test.owner->methodsAssigningFirst(field_.name()), test)
                                                 : !test.syntax->superCalls.empty();
  return (mayReadFirst || std::ranges::any_of(callers_.helpers, needsItThrough)) && effectOf(test, 0).need;
}

bool FieldTracer::isSetBeforeTests() {
  return std::ranges::any_of(callers_.setUp, [&](const Method& method) {
    if (!method.syntax) return true;
    const Effect effect = effectOf(method, 0);
    return effect.write || (effect.assigns && method.role() == sharing::Role::AroundEachTest);
  });
}

bool FieldTracer::isOnlyScratch() {
  bool isRead = false;
  for (const Method& method : naming_) {
    // Tear-down is not traced, and cleans up what the tests have left.
    if (!effects_.contains(method.syntax) || effectOf(method, 0).need) return false;
    isRead = isRead || effectOf(method, 0).reads;
  }
  return isRead;
}

Effect FieldTracer::effectOf(const Method& method, size_t depth) {
  const auto known = effects_.find(method.syntax);
  if (known == effects_.end() || depth > deepestNesting) return {};
  if (const std::optional<Effect>& effect = known->second) return *effect;
  // A method that calls itself finds this empty effect.
  known.value() = Effect();
  const MethodCode* code = method.owner->codeOf(*method.syntax);
  if (!code) return {};
  const auto meansField = [&](const Access& use) {
    const std::optional<Field> meant = index_.resolve(*method.owner, use.qualifier, use.name);
    return meant && meant->syntax == field_.syntax;
  };
  Effect effect;
  for (const Access& access : code->accessesTo(*field_.syntax, names_, meansField)) {
    Effect next = access.kind == Access::Kind::Call ? effectOfCall(method, access, depth) : effectOfUse(method, access);
    // Which way a helper takes mostly depends on its arguments, which are not followed.
    if (access.isConditional && method.role() == sharing::Role::Helper) next.need.reset();
    next.needMayComeLater = next.needMayComeLater || access.mayComeLater;
    continueWith(effect, next);
  }
  known.value() = effect;
  return effect;
}

Effect FieldTracer::effectOfCall(const Method& caller, const Access& call, size_t depth) {
  const ClassCode* target = &running_;
  if (call.qualifier == "super") {
    target = caller.owner->base();
  } else if (!call.qualifier.empty() && call.qualifier != "this") {
    target = running_.findVisible(call.qualifier);
  }
  if (!target) return {};
  // Of overloads that only types tell apart, each may assign, but all must read.
  const std::vector<Method> methods = target->findMethods(call.name, call.argumentCount);
  Effect either = methods.empty() ? Effect() : effectOf(methods.front(), depth + 1);
  for (const Method& method : methods) {
    const Effect effect = effectOf(method, depth + 1);
    if (!effect.need) either.need.reset();
    if (!either.write) either.write = effect.write;
    either.assigns = either.assigns || effect.assigns;
    either.guards = either.guards || effect.guards;
  }
  return either;
}

}  // namespace afv::hidden
