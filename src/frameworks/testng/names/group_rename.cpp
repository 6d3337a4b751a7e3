// Finds where annotations and suite files name a group, and the reasons why it cannot be renamed there.

#include "frameworks/testng/names/group_rename.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>

#include "frameworks/testng/classes/library.hpp"
#include "support/error.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {
namespace {

std::string whereIs(const ClassDecl* type, Location location) {
  if (location.file.empty()) return fmt::format("{} in {}", type->name, type->library);
  return fmt::format("{}:{}", location.file, location.span.line);
}

std::string whereIs(const Mention& mention) { return whereIs(mention.type, mention.name); }

bool isKnownGroup(const Mention& mention) { return mention.kind == NameKind::Group && mention.isKnown; }

std::string whyNotEditable(const Mention& mention) {
  if (mention.name.file.empty()) return fmt::format("{} names it too, and a jar cannot be edited.", whereIs(mention));
  if (!mention.name.file.ends_with(".java"))
    return fmt::format("{} names it too, and only Java sources can be edited.", whereIs(mention));
  if (const auto& constant = mention.value->constant)
    return fmt::format("{} takes the name from {}.{}, a constant in a jar.", whereIs(mention), constant->owner,
                       constant->name);
  return fmt::format("{} puts the name together from parts. Write it as one string first.", whereIs(mention));
}

void requireSameMatches(const Mention& use, const std::set<std::string_view>& groups, GroupRename rename) {
  const Dollar dollar = use.suite ? Dollar::Literal : Dollar::Anchor;
  const auto renamed = [&](std::string_view name) { return name == rename.from ? rename.to : name; };
  Pattern before(use.text, dollar);
  Pattern after(renamed(use.text), dollar);
  for (const std::string_view group : use.text == rename.from ? groups : std::set{rename.from}) {
    const bool matched = use.text == group || before.matches(group);
    const bool matches = renamed(use.text) == renamed(group) || after.matches(renamed(group));
    if (before.isUndecided() || after.isUndecided())
      throw UserError(fmt::format("It is unknown what the pattern \"{}\" at {} matches.", use.text, whereIs(use)));
    if (matched != matches)
      throw UserError(fmt::format(R"(The pattern "{}" at {} would {} match "{}".)", renamed(use.text), whereIs(use),
                                  matched ? "not" : "also", renamed(group)));
  }
}

struct WrittenValue {
  const ClassDecl* type;
  const Annotation* annotation;
  const Attribute* attribute;
  const Value* value;
};

std::vector<WrittenValue> allValuesIn(const Declarations& declarations) {
  std::vector<WrittenValue> values;
  for (const auto& type : declarations.classes) {
    const auto add = [&](const std::vector<Annotation>& annotations) {
      for (const Annotation& annotation : annotations)
        for (const Attribute& attribute : annotation.attributes)
          for (const Value& value : attribute.values) values.push_back({type.get(), &annotation, &attribute, &value});
    };
    add(type->annotations);
    for (const std::vector<MethodDecl>* methods : {&type->constructors, &type->methods}) {
      for (const MethodDecl& method : *methods) {
        add(method.annotations);
        for (const Parameter& parameter : method.parameters) add(parameter.annotations);
      }
    }
  }
  return values;
}

}  // namespace

std::vector<const Mention*> mentionsToRename(std::span<const Mention> mentions, std::string_view group) {
  std::vector<const Mention*> found;
  for (const Mention& mention : mentions) {
    if (!isKnownGroup(mention) || mention.text != group) continue;
    if (!mention.editableText()) throw UserError(whyNotEditable(mention));
    found.push_back(&mention);
  }
  if (group.empty() || (!isPlainName(group) && std::ranges::none_of(found, &Mention::declares)))
    throw UserError("It is a pattern or a placeholder, and not the name of one group.");
  return found;
}

void requireFittingName(std::span<const Mention> mentions, GroupRename rename) {
  std::set<std::string_view> groups = {rename.from};
  for (const Mention& mention : mentions) {
    if (!isKnownGroup(mention)) continue;
    if (mention.text == rename.to)
      throw UserError(fmt::format("The name \"{}\" is taken: {} has it.", rename.to, whereIs(mention)));
    if (mention.declares) groups.insert(mention.text);
  }
  std::set<std::pair<std::string_view, bool>> tried;
  for (const Mention& mention : mentions)
    if (isKnownGroup(mention) && !mention.declares && tried.emplace(mention.text, mention.suite != nullptr).second)
      requireSameMatches(mention, groups, rename);
}

void requireOtherValuesKept(const Declarations& before, const Declarations& after, GroupRename rename) {
  const std::vector<WrittenValue> former = allValuesIn(before);
  const std::vector<WrittenValue> present = allValuesIn(after);
  if (former.size() != present.size()) throw UserError("A file has changed meanwhile. Please try again.");
  for (size_t index = 0; index < former.size(); ++index) {
    const auto& [type, annotation, attribute, value] = former[index];
    const std::string& text = present[index].value->text;
    const bool isRenamed = holdsGroups(*annotation, *attribute) && value->text == rename.from;
    const bool isOnlyShown = attribute->name == "description" && !testngName(*annotation).empty();
    if (value->kind == Value::Kind::String && !isOnlyShown && text != (isRenamed ? rename.to : value->text))
      throw UserError(fmt::format(R"(Its constant is also used at {}, where "{}" would become "{}".)",
                                  whereIs(type, {type->file, value->span}), value->text, text));
  }
}

}  // namespace afv::testng
