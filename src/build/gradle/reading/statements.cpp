// Follows blocks, conditions, operators and assignments, which mean the same in any Groovy or Kotlin program.

#include <algorithm>
#include <utility>

#include "build/gradle/reading/reader.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

using NodeKind = ScriptNode::Kind;

ScriptValue isInstanceOf(const ScriptValue& value, const ScriptValue& type) {
  const bool isTestTask = value.isObject() && value.object.is(GradleObject::Kind::TestTask);
  if (!isTestTask || type.kind != ScriptValue::Kind::Type) return {};
  return ScriptValue::ofBoolean(isOneOf(type.text, {"Test", "AbstractTestTask", "JavaForkOptions", "Task"}));
}

}  // namespace

void BuildReader::runScript(const ScriptFile& file, const GradleObject& receiver) {
  ScriptScope& scope = scopes_.emplace_back(ScriptScope{.file = &file, .receiver = receiver});
  const Position before = std::exchange(here_, {.scope = &scope, .place = {&file}, .condition = here_.condition});
  // Groovy's methods may be called above their definitions.
  for (const ScriptNode& statement : file.statements.parts)
    if (statement.kind == NodeKind::Function) evaluate(statement);
  evaluate(file.statements);
  here_ = before;
}

ScriptValue BuildReader::runClosure(const ScriptValue& closure, ScriptValues arguments,
                                    std::optional<GradleObject> receiver) {
  if (!closure.closure || isPastLimit_) return {};
  // A function that may call itself says nothing new after the second time.
  if (here_.condition != 0 && std::ranges::count(runningClosures_, closure.closure) > 1) return {};
  ScriptScope& scope = scopes_.emplace_back(ScriptScope{closure.scope, closure.scope->file, std::move(receiver)});
  const std::vector<ScriptNode>& parts = closure.closure->parts;
  if (parts.size() == 1 && !arguments.empty()) scope.variables["it"] = {arguments[0], here_.condition};
  for (size_t index = 0; index + 1 < parts.size(); ++index)
    scope.variables[parts[index].name] = {index < arguments.size() ? arguments[index] : ScriptValue(), here_.condition};
  Position before = std::exchange(here_, {.scope = &scope, .place = here_.place, .condition = here_.condition});
  runningClosures_.push_back(closure.closure);
  ScriptValue result = evaluate(parts.back());
  runningClosures_.pop_back();
  if (here_.returned) result = std::move(*here_.returned);
  if (here_.mayHaveReturned) result = {};
  here_ = std::move(before);
  return result;
}

void BuildReader::configure(const GradleObject& object, const ScriptValue& closure) {
  if (!closure.closure) return;
  const ScriptValue argument = ScriptValue::ofObject(object);
  runClosure(closure, {&argument, 1}, object);
}

void BuildReader::runIf(std::optional<bool> truth, const std::function<void()>& action) {
  if (truth) {
    if (*truth) action();
    return;
  }
  const size_t before = std::exchange(here_.condition, ++conditions_);
  action();
  here_.mayHaveReturned |= here_.returned.has_value();
  here_.returned.reset();
  here_.condition = here_.mayHaveReturned ? ++conditions_ : before;
}

/// The result does the action as if it stood here.
std::function<void()> BuildReader::forLater(std::function<void()> action) {
  return [this, action = std::move(action), position = Position{here_.scope, here_.place, here_.condition}] {
    const Position before = std::exchange(here_, position);
    if (leastCondition_ != 0) here_.condition = leastCondition_;
    action();
    here_ = before;
  };
}

ScriptValue BuildReader::evaluate(const ScriptNode& node) {
  isPastLimit_ |= ++steps_ > mostSteps || depth_ >= deepestCalls;
  if (isPastLimit_) return {};
  ++depth_;
  ScriptValue value = evaluateKind(node);
  --depth_;
  steps_ += value.size / 16;
  return value;
}

ScriptValue BuildReader::evaluateKind(const ScriptNode& node) {
  switch (node.kind) {
    case NodeKind::Nothing:
      return {};
    case NodeKind::Name:
      return valueOfName(node.name);
    case NodeKind::Text:
      return ScriptValue::ofText(withoutEscapes(node.name));
    case NodeKind::Member:
      return memberOf(evaluate(node.parts[0]), node.name);
    case NodeKind::Call:
      return evaluateCall(node);
    case NodeKind::Operator:
      return evaluateOperator(node);
    case NodeKind::If:
      return evaluateIf(node);
    case NodeKind::Block:
      return evaluateBlock(node);
    case NodeKind::Closure:
      return {.kind = ScriptValue::Kind::Closure, .closure = &node, .scope = here_.scope};
    case NodeKind::Template: {
      ScriptValue text = ScriptValue::ofText("");
      for (const ScriptNode& part : node.parts) text = concatenated(text, evaluatePlain(part));
      return text;
    }
    case NodeKind::List: {
      std::vector<ScriptValue> items = evaluateItems(node.parts);
      const bool isMap = items.size() == 1 && node.parts[0].name == "to";
      return isMap ? items[0] : ScriptValue::ofItems(std::move(items));
    }
    case NodeKind::Assignment: {
      ScriptValue value = evaluatePlain(node.parts[1]);
      if (node.name == "+=") return extend(node.parts[0], evaluate(node.parts[0]), value);
      assign(node.parts[0], node.name == "=" ? value : ScriptValue());
      return value;
    }
    case NodeKind::Declaration:
    case NodeKind::Function: {
      ScriptValue value = evaluate(node.parts[0]);
      here_.scope->variables[node.name] = {std::move(value), here_.condition};
      return {};
    }
    case NodeKind::Return:
      here_.returned = evaluate(node.parts[0]);
      return {};
    case NodeKind::Unread:
      noteUnread(node);
      return {};
  }
  return {};
}

ScriptValue BuildReader::evaluateBlock(const ScriptNode& node) {
  const ScriptPlace before = here_.place;
  ScriptValue last;
  for (const ScriptNode& statement : node.parts) {
    if (here_.returned) break;
    if (!statement.code.empty()) here_.place = {here_.scope->file, statement.code};
    last = evaluate(statement);
  }
  here_.place = before;
  return last;
}

ScriptValue BuildReader::evaluateIf(const ScriptNode& node) {
  const std::optional<bool> truth = evaluate(node.parts[0]).truth();
  if (truth) return evaluate(node.parts[*truth ? 1 : 2]);
  for (const size_t branch : {1U, 2U}) runIf(std::nullopt, [&] { evaluate(node.parts[branch]); });
  return {};
}

ScriptValue BuildReader::evaluateOperator(const ScriptNode& node) {
  const std::string_view name = node.name;
  if (name == "?.") return evaluate(node.parts[0]);
  ScriptValue left = evaluatePlain(node.parts[0]);
  std::optional<bool> truth = left.truth();
  if (node.parts.size() == 1) {
    if (name == "*") return left;
    return truth && (name == "!" || name == "!!") ? ScriptValue::ofBoolean(*truth == (name == "!!")) : ScriptValue();
  }
  if (!isOneOf(name, {"&&", "||", "?:"})) {
    const ScriptValue right = evaluatePlain(node.parts[1]);
    if (name == "<<") return extend(node.parts[0], left, right);
    return isOneOf(name, {"is", "instanceof"}) ? isInstanceOf(left, right) : applyOperator(name, left, right);
  }
  if (name == "?:" && here_.scope->file->isKotlin() && left.isKnown()) truth = left.kind != ScriptValue::Kind::Null;
  const bool decisive = name != "&&";
  if (truth == decisive) return name == "?:" ? left : ScriptValue::ofBoolean(decisive);
  ScriptValue right;
  runIf(truth ? std::optional(true) : std::nullopt, [&] { right = evaluatePlain(node.parts[1]); });
  if (name == "?:") return truth ? right : ScriptValue();
  return truth || right.truth() == decisive ? ScriptValue::ofBoolean(right.truth()) : ScriptValue();
}

/// Pairs that follow each other become one map.
std::vector<ScriptValue> BuildReader::evaluateItems(std::span<const ScriptNode> nodes) {
  std::vector<ScriptValue> values;
  values.reserve(nodes.size());
  for (size_t index = 0; index < nodes.size();) {
    std::vector<ScriptValue> entries;
    for (; index < nodes.size() && nodes[index].kind == NodeKind::Operator && nodes[index].name == "to"; ++index)
      for (const ScriptNode& part : nodes[index].parts) entries.push_back(evaluatePlain(part));
    values.push_back(entries.empty() ? evaluatePlain(nodes[index++])
                                     : ScriptValue::ofItems(std::move(entries), ScriptValue::Kind::Map));
  }
  return values;
}

/// The values of `[one, other]*.member`; nothing for any other expression.
std::optional<std::vector<ScriptValue>> BuildReader::evaluateSpread(const ScriptNode& node) {
  if (node.kind == NodeKind::List) return evaluateItems(node.parts);
  if (node.kind != NodeKind::Member) return std::nullopt;
  std::optional<std::vector<ScriptValue>> values = evaluateSpread(node.parts[0]);
  if (values)
    for (ScriptValue& value : *values) value = memberOf(value, node.name);
  return values;
}

void BuildReader::assign(const ScriptNode& target, ScriptValue value) {
  if (target.kind == NodeKind::Name) {
    if (ScriptScope::Variable* variable = findVariable(target.name)) {
      variable->value = variable->condition == here_.condition ? std::move(value) : ScriptValue();
      return;
    }
    const GradleObject& innermost = innermostReceiver();
    setMember(innermost.route == "ext" ? innermost : receiverOf(target.name), target.name, std::move(value));
    return;
  }
  const bool isIndex = target.kind == NodeKind::Call && target.name == "getAt" && target.parts.size() == 2;
  if (!isIndex && target.kind != NodeKind::Member) return;
  if (const std::optional<std::vector<ScriptValue>> owners = evaluateSpread(target.parts[0]); owners && !isIndex) {
    for (const ScriptValue& owner : *owners)
      if (owner.isObject()) setMember(owner.object, target.name, value);
    return;
  }
  const ScriptValue key = isIndex ? evaluatePlain(target.parts[1]) : ScriptValue::ofText(std::string(target.name));
  const ScriptValue owner = evaluate(target.parts[0]);
  if (owner.isObject() && key.isText() && (!isIndex || owner.object.route == "ext"))
    setMember(owner.object, key.text, std::move(value));
  else if (owner.kind != ScriptValue::Kind::Unknown)
    extend(target.parts[0], owner, ScriptValue::ofItems({key, std::move(value)}, ScriptValue::Kind::Map));
}

/// Adds to a variable, or to a collection of Gradle's.
ScriptValue BuildReader::extend(const ScriptNode& target, const ScriptValue& current, const ScriptValue& more) {
  if (current.isObject()) {
    note(current.object, Operation::Add, {more});
    return current;
  }
  // `[:]` reads as an empty list.
  const bool isFirstEntry = current.shared && current.items().empty() && more.kind == ScriptValue::Kind::Map;
  ScriptValue sum = isFirstEntry ? more : applyOperator("+", current, more);
  assign(target.kind == NodeKind::Operator && target.name == "<<" ? target.parts[0] : target, sum);
  return sum;
}

void BuildReader::noteUnread(const ScriptNode& node) {
  const GradleObject& receiver = innermostReceiver();
  if (receiver.kind == Kind::TestTask || isAtOrBelow(receiver.route, "dependencies"))
    note(receiver.below(anySetting), Operation::Call, {});
  else if (isInSettings_)
    build_.hasComputedProjects = true;
  else if (receiver.is(Kind::Project) && !node.code.starts_with("def ") && !node.code.starts_with("val ") &&
           (contains(node.code, "test") || contains(node.code, "Test")))
    note(receiver.at("tasks.*").below(anySetting), Operation::Call, {});
}

}  // namespace afv::build
