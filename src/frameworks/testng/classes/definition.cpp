// Reads the attributes of TestNG's annotations, and merges a method's with its class's, as TestNG's `JDK15TagFactory`
// does.

#include "frameworks/testng/classes/definition.hpp"

#include <algorithm>

#include "frameworks/testng/classes/library.hpp"
#include "support/containers.hpp"

namespace afv::testng {
namespace {

std::string_view nameIn(std::string_view name) { return name; }
std::string_view nameIn(const Entry& entry) { return entry.text; }

template <class Item>
void addMissing(std::vector<Item>& items, const std::vector<Item>& more) {
  if (more.empty()) return;
  items.insert(items.end(), more.begin(), more.end());
  dropRepeats(items, [](const Item& item) { return nameIn(item); });
}

void addNames(std::vector<std::string_view>& names, std::span<const Value> values) {
  if (values.empty()) return;
  for (const Value& value : values) names.emplace_back(value.text);
  dropRepeats(names);
}

void addEntries(std::vector<Entry>& entries, std::span<const Value> values, const ClassDecl& holder) {
  if (values.empty()) return;
  for (const Value& value : values) entries.push_back(entryOf(value, holder));
  dropRepeats(entries, &Entry::text);
}

void addLists(TestLists& lists, const Annotation* annotation, const ClassDecl& holder) {
  addNames(lists.groups, valuesOf(annotation, "groups"));
  addEntries(lists.neededMethods, valuesOf(annotation, "dependsOnMethods"), holder);
  addEntries(lists.neededGroups, valuesOf(annotation, "dependsOnGroups"), holder);
}

void readSwitch(Definition& definition, bool& flag, const Value& value) {
  if (value.kind == Value::Kind::Unknown)
    definition.hasUnknownSwitch = true;
  else
    flag = value.number != 0;
}

void readScalars(Definition& definition, const Annotation& annotation) {
  for (const Attribute& attribute : annotation.attributes) {
    if (attribute.values.empty()) continue;
    const std::string_view name = attribute.name;
    const Value& value = attribute.values.front();
    const bool isNumber = value.kind == Value::Kind::Number;
    if (name == "enabled") readSwitch(definition, definition.isEnabled, value);
    if (name == "alwaysRun") readSwitch(definition, definition.alwaysRun, value);
    if (name == "ignoreMissingDependencies") readSwitch(definition, definition.ignoresMissing, value);
    if (name == "firstTimeOnly" || name == "lastTimeOnly") readSwitch(definition, definition.isOncePerTest, value);
    if (name == "priority" && isNumber) definition.priority = static_cast<int>(value.number);
    if (name == "invocationCount" && isNumber) definition.invocationCount = static_cast<int>(value.number);
    if (name == "description" && value.kind == Value::Kind::String) definition.description = value.text;
  }
}

const Value* providerIn(const Annotation* test) {
  const Value* name = valueOf(test, "dataProvider");
  return name && !name->text.empty() ? name : nullptr;
}

}  // namespace

std::span<const Value> valuesOf(const Annotation* annotation, std::string_view attribute) {
  const Attribute* found = annotation ? annotation->find(attribute) : nullptr;
  return found ? std::span<const Value>(found->values) : std::span<const Value>();
}

const Value* valueOf(const Annotation* annotation, std::string_view attribute) {
  const auto values = valuesOf(annotation, attribute);
  return values.empty() ? nullptr : values.data();
}

std::string_view textOf(const Annotation* annotation, std::string_view attribute) {
  const Value* value = valueOf(annotation, attribute);
  return value && value->kind == Value::Kind::String ? std::string_view(value->text) : std::string_view();
}

bool isSwitchedOff(const Annotation* annotation, std::string_view attribute) {
  const Value* value = valueOf(annotation, attribute);
  return value && value->kind == Value::Kind::Boolean && value->number == 0;
}

Entry entryOf(const Value& value, const ClassDecl& holder) {
  return {.text = value.text,
          .location = {holder.file, value.span},
          .isKnown = value.kind == Value::Kind::String,
          .isLiteral = value.isLiteral};
}

void addClassTest(ClassTest& inherited, const ClassDecl& type) {
  const Annotation* own = findTestng(type.annotations, "Test");
  if (!own) return;
  inherited.annotation = own;
  inherited.holder = &type;
  inherited.provider = providerIn(own);
  addLists(inherited, own, type);
  if (const auto description = textOf(own, "description"); !description.empty()) inherited.description = description;
  if (const Value* providerClass = valueOf(own, "dataProviderClass")) inherited.providerClass = providerClass;
}

Definition defineTest(const MethodDecl& method, const Annotation* own, const ClassTest& classTest) {
  Definition test;
  test.method = &method;
  test.annotation = own;
  test.provider = providerIn(own);
  test.hasIgnore = findTestng(method.annotations, "Ignore") != nullptr;
  if (const Annotation* scalars = own ? own : classTest.annotation) readScalars(test, *scalars);
  if (test.description.empty()) test.description = classTest.description;
  addLists(test, own, *method.owner);
  addMissing(test.neededMethods, classTest.neededMethods);
  addMissing(test.neededGroups, classTest.neededGroups);
  if (method.owner->kind == ClassDecl::Kind::Interface) addMissing(test.groups, classTest.groups);
  return test;
}

Definition defineConfig(const MethodDecl& method, const Annotation& own, ConfigKind kind, const ClassTest& classTest) {
  Definition config;
  config.method = &method;
  config.annotation = &own;
  config.role = Definition::Role::Config;
  config.kind = kind;
  readScalars(config, own);
  addLists(config, &own, *method.owner);
  addNames(config.forGroups, valuesOf(&own, "onlyForGroups"));
  bool inheritsGroups = !isGroupKind(kind);
  if (const Value* written = valueOf(&own, "inheritGroups")) readSwitch(config, inheritsGroups, *written);
  if (isGroupKind(kind)) {
    addNames(config.forGroups, valuesOf(&own, "value"));
    if (config.forGroups.empty()) config.forGroups = config.groups;
    config.groups = config.forGroups;
  }
  if (inheritsGroups) addMissing(config.groups, classTest.groups);
  return config;
}

}  // namespace afv::testng
