// Follows calls of a script's own functions, and of the standard libraries of Groovy and Kotlin.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

bool makesList(std::string_view name) {
  return isOneOf(name, {"listOf", "setOf", "arrayOf", "mutableListOf", "mutableSetOf", "arrayListOf", "hashSetOf",
                        "emptyList", "emptySet"});
}

}  // namespace

bool passesValueToClosure(std::string_view name) {
  return isOneOf(name, {"each",      "forEach", "eachWithIndex", "forEachIndexed",  "let",     "also",
                        "map",       "flatMap", "collect",       "findAll",         "filter",  "takeIf",
                        "ifPresent", "times",   "eachLine",      "eachFile",        "eachDir", "find",
                        "any",       "onEach",  "withReader",    "withInputStream", "use"});
}

const ScriptValue& BuildReader::Call::first() const {
  static const ScriptValue none = ScriptValue::null();
  return arguments.empty() ? none : arguments[0];
}

std::string BuildReader::Call::type() const {
  const auto found = std::ranges::find(arguments, ScriptValue::Kind::Type, &ScriptValue::kind);
  if (found != arguments.end()) return found->text;
  const ScriptValue type = namedArgument(arguments, "type");
  return type.kind == ScriptValue::Kind::Type ? type.text : "";
}

ScriptValue BuildReader::evaluateCall(const ScriptNode& node) {
  if (node.name == "apply" && node.parts.back().name == "false") {
    // The plugin is only put on the class path, in a version that subprojects get.
    const bool wasOff = std::exchange(arePluginsOff_, true);
    evaluate(node.parts[0]);
    arePluginsOff_ = wasOff;
    return {};
  }
  const ScriptNode& target = node.parts[0];
  ScriptValue owner = evaluate(target);
  if (target.name == "?." && owner.kind == ScriptValue::Kind::Null) return owner;
  Call call{node.name, evaluateItems(std::span(node.parts).subspan(1))};
  call.isStatement = !node.code.empty();
  if (!call.arguments.empty() && call.arguments.back().closure) {
    call.closure = std::move(call.arguments.back());
    call.arguments.pop_back();
  }
  if (target.kind == ScriptNode::Kind::Nothing) return callBareName(call);
  if (owner.isText() && call.name == "invoke") {
    call.name = owner.text;
    return callOnObject(innermostReceiver(), call);
  }
  if (owner.shared) {
    if (isOneOf(call.name, {"add", "addAll", "putAll"})) return extend(target, owner, call.first());
    if (call.name == "put" && call.arguments.size() == 2)
      return extend(target, owner, ScriptValue::ofItems(call.arguments, ScriptValue::Kind::Map));
    if (call.name.starts_with("remove") || isOneOf(call.name, {"clear", "retainAll", "push", "pop"}))
      assign(target, {});
  }
  // One of Kotlin's extension functions.
  const ScriptScope::Variable* function = here_.scope->file->isKotlin() ? findVariable(call.name) : nullptr;
  if (function && function->value.closure && owner.isObject())
    return runClosure(ScriptValue(function->value), call.arguments, owner.object);
  return callOnValue(owner, call);
}

ScriptValue BuildReader::callBareName(const Call& call) {
  const ScriptScope::Variable* variable = findVariable(call.name);
  const GradleObject receiver = receiverOf(call.name);
  const ScriptValue* named = variable ? &variable->value : findProperty(*receiver.project, call.name);
  if (named && named->closure) {
    std::vector<ScriptValue> arguments = call.arguments;
    if (call.hasClosure()) arguments.push_back(call.closure);
    return runClosure(ScriptValue(*named), arguments, innermostReceiver());
  }
  if (variable && named->isObject() && call.arguments.empty())
    return callOnObject(GradleObject(named->object), {"invoke", {}, call.closure});
  if (std::optional<ScriptValue> result = callLibraryFunction(call)) return std::move(*result);
  if (isCapitalized(call.name) && receiver.route.empty()) return callUnknown(call);
  return callOnObject(receiver, call);
}

/// Nothing if the call is of no such function.
std::optional<ScriptValue> BuildReader::callLibraryFunction(const Call& call) {
  if (isOneOf(call.name, {"println", "print", "assert", "require", "check", "error"}) && !call.hasClosure())
    return ScriptValue();
  const bool makesMap = isOneOf(call.name, {"mapOf", "mutableMapOf", "hashMapOf"});
  if (!makesMap && !makesList(call.name) && !isOneOf(call.name, {"with", "configure", "File"})) return std::nullopt;
  std::vector<ScriptValue> items = call.arguments;
  std::erase_if(items, [](const ScriptValue& item) { return item.kind == ScriptValue::Kind::Type; });
  if (makesList(call.name)) return ScriptValue::ofItems(std::move(items));
  if (makesMap) return items.empty() ? ScriptValue::ofItems({}) : items[0];
  if (call.name != "File" && items.size() == 1) return callOnValue(items[0], {"configure", {}, call.closure});
  if (call.name == "File" && !items.empty() && std::ranges::all_of(items, &ScriptValue::isText))
    return items.size() == 1 ? items[0] : ScriptValue::ofText(items[0].text + '/' + items[1].text);
  return std::nullopt;
}

ScriptValue BuildReader::callOnValue(const ScriptValue& owner, const Call& call) {
  if (owner.isObject()) {
    const ScriptValue entry = fromCatalog(owner);
    if (entry.isObject()) return callOnObject(owner.object, call);
    return call.name == "asProvider" ? owner : callOnValue(entry, call);
  }
  if (owner.closure)
    return isOneOf(call.name, {"call", "invoke"}) ? runClosure(owner, call.arguments) : callUnknown(call);
  if (owner.kind == ScriptValue::Kind::Type) return callOnType(owner.text, call);
  if (call.hasClosure()) return callWithClosure(owner, call);
  if (!owner.isKnown()) return callUnknown(call);
  return applyMethod(owner, call.name, call.arguments);
}

ScriptValue BuildReader::callWithClosure(const ScriptValue& owner, const Call& call) {
  if (owner.kind == ScriptValue::Kind::List) return callOnList(owner, call);
  if (owner.kind == ScriptValue::Kind::Map && isOneOf(call.name, {"each", "forEach"})) {
    for (ScriptValues rest = owner.items(); !rest.empty(); rest = rest.subspan(2)) {
      const ScriptValue entry =
          applyOperator("+", ScriptValue::ofPair("key", rest[0]), ScriptValue::ofPair("value", rest[1]));
      runClosure(call.closure, call.closure.closure->parts.size() == 3 ? rest.first(2) : ScriptValues(&entry, 1));
    }
    return owner;
  }
  if (!owner.isScalar() || !isOneOf(call.name, {"let", "map", "ifPresent", "takeIf"})) return callUnknown(call);
  if (owner.kind == ScriptValue::Kind::Null && call.name != "let") return owner;
  ScriptValue result = runClosure(call.closure, {&owner, 1});
  if (call.name != "takeIf" || !result.truth()) return result;
  return *result.truth() ? owner : ScriptValue::null();
}

ScriptValue BuildReader::callOnList(const ScriptValue& list, const Call& call) {
  const bool isFilter = isOneOf(call.name, {"findAll", "filter"});
  if (call.name == "let") return runClosure(call.closure, {&list, 1});
  if (!isFilter && !isOneOf(call.name, {"each", "forEach", "collect", "map", "configure"})) return callUnknown(call);
  std::vector<ScriptValue> results;
  bool isKnown = true;
  for (const ScriptValue& item : list.items()) {
    ScriptValue result;
    if (call.name == "configure")
      callOnValue(item, call);
    else if (item.isKnown())
      result = runClosure(call.closure, {&item, 1});
    else  // It may stand for any number of items.
      runIf(std::nullopt, [&] { runClosure(call.closure, {&item, 1}); });
    isKnown = isKnown && (!isFilter || result.truth().has_value());
    if (!isFilter || result.truth() == true) results.push_back(isFilter ? item : result);
  }
  return isKnown ? ScriptValue::ofItems(std::move(results)) : ScriptValue();
}

ScriptValue BuildReader::callOnType(const std::string& type, const Call& call) {
  const ScriptValue& first = call.first();
  if (type == "System" && call.name == "getProperties") return memberOf({ScriptValue::Kind::Type, type}, "properties");
  if (type == "System" && call.name == "getProperty" && first.isText())
    return callOnObject(innermostReceiver().at("systemProperties"), call);
  if (type == "System" && call.name == "setProperty" && call.arguments.size() == 2 && first.isText())
    setProperty(build_.projects[0], "systemProp." + first.text, call.arguments[1]);
  if (type == "Boolean" && first.isScalar() && isOneOf(call.name, {"getBoolean", "parseBoolean", "valueOf"})) {
    const ScriptValue text = call.name == "getBoolean" ? systemProperty(first.text) : first;
    return applyMethod(applyMethod(text, "toString", {}), "toBoolean", {});
  }
  if (type == "Integer" && first.isText() && isOneOf(call.name, {"parseInt", "valueOf"})) return first;
  if (isOneOf(type, {"List", "Set", "Arrays"}) && isOneOf(call.name, {"of", "asList"}))
    return ScriptValue::ofItems(call.arguments);
  return callUnknown(call);
}

/// The closure may be called any number of times.
ScriptValue BuildReader::callUnknown(const Call& call) {
  if (!passesValueToClosure(call.name) && !isOneOf(call.name, {"dependsOn", "contains", "add"})) noteHandedOver(call);
  if (!call.hasClosure()) return {};
  runIf(std::nullopt, [&] {
    const ScriptValue unknown;
    if (passesValueToClosure(call.name))
      runClosure(call.closure, {&unknown, 1});
    else
      configure({Kind::Project, innermostReceiver().project, 0, std::string(anySetting)}, call.closure);
  });
  return {};
}

/// Code that gets hold of a task may do anything to it.
void BuildReader::noteHandedOver(const Call& call) {
  for (const ScriptValue& argument : call.arguments)
    if (argument.isObject() && argument.object.kind == Kind::TestTask &&
        isOneOf(argument.object.route, {"", "options", "filter"}))
      note(argument.object.below(anySetting), Operation::Call, {});
}

}  // namespace afv::build
