// Gives a plugin's parameter its value, as Maven's DefaultLifecycleExecutionPlanCalculator and
// PluginParameterExpressionEvaluator do: from the pom, or else from the property that stands in for it.

#include "build/maven/parameters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "build/maven/surefire_versions.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {

std::optional<std::string> ExecutionParameters::evaluate(std::string_view written, Aspect aspect,
                                                         const PluginSetting* origin, bool mayBeUnset) {
  std::string value = module.fill(written);
  const std::string_view open = firstPlaceholder(value);
  if (open.empty()) return validUtf8(trim(value));
  std::string why = module.whyMayBeSet(open);
  // Maven leaves a parameter unset if all that it holds is a property without a value.
  const bool isUnset = mayBeUnset && value.size() == open.size() + 3;
  if (why.empty() && !isUnset) why = fmt::format("the property {0} has no value; give it with -D{0}=VALUE", open);
  if (!why.empty()) addUnknown(aspect, std::move(why), origin ? origin->place() : BuildPlace());
  return std::nullopt;
}

std::optional<std::string> ExecutionParameters::findValue(const Name& name, Aspect aspect) {
  const PluginSetting* stated = configuration.child(name.element);
  if (stated && !stated->value.empty()) return evaluate(stated->value, aspect, stated, true);
  if (!name.property.empty()) {
    if (std::string why = module.whyIsSetByPlugin(name.property); !why.empty()) addUnknown(aspect, std::move(why));
    if (const auto value = module.findParameterProperty(name.property)) return evaluate(*value, aspect, nullptr, true);
  }
  const std::string& gap = module.pom.lineage().gap;
  if (!gap.empty() && (!stated || stated->children.empty()) && !findUnknown(aspect, gap)) addUnknown(aspect, gap);
  return std::nullopt;
}

std::string ExecutionParameters::text(const Name& name, Aspect aspect) { return findValue(name, aspect).value_or(""); }

bool ExecutionParameters::isTrue(const Name& name, Aspect aspect) {
  return inSmallLetters(text(name, aspect)) == "true";
}

std::vector<std::string> ExecutionParameters::list(const Name& name, Aspect aspect) {
  // Unlike a plain value, the elements of a list give way to the property.
  if (const std::optional<std::string> whole = findValue(name, aspect)) return itemsOf(*whole);
  std::vector<std::string> items;
  if (const PluginSetting* stated = configuration.child(name.element))
    for (const PluginSetting& item : stated->children)
      append(items, itemsOf(evaluate(item.value, aspect, &item, false).value_or("")));
  return items;
}

std::string ExecutionParameters::providerProperty(std::string_view name, Aspect aspect) {
  std::string found;
  if (const PluginSetting* properties = configuration.child("properties"))
    for (const PluginSetting& property : properties->children)
      if (const auto [key, value] = entryOf(property); key == name)
        found = evaluate(value, aspect, &property, true).value_or("");
  return found;
}

BuildPlace ExecutionParameters::placeOf(std::string_view element) const {
  const PluginSetting* stated = configuration.child(element);
  return stated && (!stated->value.empty() || !stated->children.empty()) ? stated->place() : BuildPlace();
}

std::string ExecutionParameters::propertyFrom(std::string_view firstVersion, std::string_view name) const {
  if (!isFrom(firstVersion)) return {};
  return (task.kind == TestTask::Kind::Failsafe ? "failsafe." : "surefire.") + std::string(name);
}

bool ExecutionParameters::isFrom(std::string_view firstVersion) const {
  return isSurefireFrom(task.version, firstVersion);
}

UnknownSetting* ExecutionParameters::findUnknown(Aspect aspect, std::string_view why) const {
  const auto found = std::ranges::find_if(
      task.unknowns, [&](const UnknownSetting& known) { return known.aspect == aspect && known.why == why; });
  return found == task.unknowns.end() ? nullptr : &*found;
}

void ExecutionParameters::addUnknown(Aspect aspect, std::string why, BuildPlace place) {
  why = validUtf8(why);
  const PomFile& file = module.pom.file();
  const bool isOfParent = why == module.pom.lineage().gap;
  // Only a setting that a pom states has a place, as one does whose property the parent may give.
  const bool isLeftAlone = isOfParent && place.file.empty();
  if (isOfParent) place = file.placeOf(file.root.child("parent"));
  UnknownSetting unknown{aspect, why, place.file.empty() ? task.place : std::move(place), isLeftAlone};
  if (UnknownSetting* known = findUnknown(aspect, why))
    known->isOfUnreadParent = known->isOfUnreadParent && isLeftAlone;
  else
    task.unknowns.push_back(std::move(unknown));
}

std::vector<std::string> itemsOf(std::string_view list) {
  std::vector<std::string> items;
  for (const std::string_view item : split(list, ','))
    if (!trim(item).empty()) items.emplace_back(trim(item));
  return items;
}

std::pair<std::string, std::string> entryOf(const PluginSetting& property) {
  if (property.child("name")) return {property.valueOf("name"), property.valueOf("value")};
  return {std::string(property.name), std::string(property.value)};
}

}  // namespace afv::build
