// Walks a method's accesses to a field in order. An assignment or a guard on any path before a read excuses that read,
// so where the source leaves it open, nothing is found.

#include "hidden/effects.hpp"

#include <algorithm>

#include "support/containers.hpp"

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

}  // namespace

FieldTracer::FieldTracer(const CodeIndex& index, const ClassCode& running, const Field& field, CallerOptions options)
    : index_(index), running_(running), field_(field) {
  for (const ClassCode* code : running.visible())
    if (code->canReach(field)) append(naming_, code->methodsNaming(field.name()));
  Callers callers = callersOf(running, naming_, options);
  setUp_ = std::move(callers.setUp);
  helpers_ = std::move(callers.helpers);
  for (const std::vector<Method>* methods : {&callers.tests, &helpers_, &setUp_}) {
    for (const Method& method : *methods) {
      if (!method.syntax) continue;
      leading_.insert(method.syntax);
      names_.push_back(method.syntax->name);
    }
  }
  sortWithoutRepeats(names_);
}

std::optional<Method> FieldTracer::findTest(const MethodDecl& test) const {
  if (!std::ranges::binary_search(names_, test.name)) return {};
  const std::vector<Method> methods = running_.findMethods(test.name, test.parameters.size());
  const auto found = std::ranges::find(methods, sharing::Role::Test, &Method::role);
  return found == methods.end() ? std::nullopt : std::optional(*found);
}

Effect FieldTracer::effectOfTest(const MethodDecl& test) {
  const std::optional<Method> method = findTest(test);
  return method ? effectOf(*method, 0) : Effect();
}

bool FieldTracer::isNeededBy(const MethodDecl& test) {
  const std::optional<Method> method = findTest(test);
  if (!method) return false;
  const auto isCalled = [&](const Method& helper) {
    return std::ranges::count(method->owner->methodsCalling(helper.syntax->name), *method) > 0;
  };
  const bool assignsFirst = std::ranges::count(method->owner->methodsAssigningFirst(field_.name()), *method) > 0 &&
                            std::ranges::none_of(helpers_, isCalled);
  return !assignsFirst && effectOf(*method, 0).need;
}

bool FieldTracer::isSetBeforeTests() {
  return std::ranges::any_of(setUp_, [&](const Method& method) {
    if (!method.syntax) return true;
    const Effect effect = effectOf(method, 0);
    return effect.write || (effect.assigns && method.role() == sharing::Role::AroundEachTest);
  });
}

bool FieldTracer::isOnlyScratch() {
  bool isRead = false;
  for (const Method& method : naming_) {
    // Tear-down is not traced, and cleans up what the tests have left.
    if (!leading_.contains(method.syntax) || effectOf(method, 0).need) return false;
    isRead = isRead || effectOf(method, 0).reads;
  }
  return isRead;
}

Effect FieldTracer::effectOf(const Method& method, size_t depth) {
  if (!leading_.contains(method.syntax) || depth > deepestNesting) return {};
  // A method that calls itself finds this empty effect.
  if (const auto [entry, isNew] = known_.try_emplace(method.syntax); !isNew) return entry->second;
  const ClassCode& owner = *method.owner;
  const auto tokens = &owner == &running_ ? owner.tokenize(*method.syntax) : owner.tokenizeOnce(*method.syntax);
  if (!tokens) return {};
  Effect effect;
  for (const Access& access : java::accessesOf(*tokens, field_.name(), names_)) {
    Effect next = access.kind == Access::Kind::Call ? effectOfCall(method, access, depth) : effectOfUse(method, access);
    // Which way a helper takes mostly depends on its arguments, which are not followed.
    if (access.isConditional && method.role() == sharing::Role::Helper) next.need.reset();
    next.needMayComeLater = next.needMayComeLater || access.mayComeLater;
    continueWith(effect, next);
  }
  return known_[method.syntax] = effect;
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

Effect FieldTracer::effectOfUse(const Method& method, const Access& use) const {
  const std::optional<Field> meant = index_.resolve(*method.owner, use.qualifier, use.name);
  if (!meant || meant->syntax != field_.syntax) return {};
  const Place place{method.owner, use.name};
  if (use.kind == Access::Kind::Read) return {.need = place, .reads = true};
  if (use.kind == Access::Kind::Assignment) return {.write = place, .assigns = true};
  return {.assigns = use.kind == Access::Kind::Reset, .guards = use.kind == Access::Kind::Guard};
}

}  // namespace afv::hidden
