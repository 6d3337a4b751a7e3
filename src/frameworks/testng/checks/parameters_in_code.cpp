// Follows a run to all the code that may set its parameters.

#include "frameworks/testng/checks/parameters_in_code.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/parameter_setters.hpp"
#include "frameworks/testng/discovery/listeners.hpp"
#include "support/paths.hpp"

namespace afv::testng {
namespace {

bool isHandedSuite(const MethodDecl& method) {
  return std::ranges::any_of(method.parameters, [](const Parameter& parameter) {
    const std::string_view type = withoutPackage(parameter.type.name);
    return type == "ITestContext" || type == "XmlTest" || type == "ISuite";
  });
}

}  // namespace

bool ParametersInCode::sets(const Context& context, const StepTable& table, std::string_view name) {
  if (!std::exchange(hasSuite_, true)) addSuite(context);
  if (!std::exchange(hasRun_, true))
    for (const RunningClass& running : table.classes) addClass(context, running.type());
  return names_.contains(name) || names_.contains("*");
}

std::string ParametersInCode::doubtAboutOtherClasses(const Context& context, std::string_view name) {
  const std::span<const Inventory::PropertySetter> setters = context.inventory.propertySetters();
  for (const std::string& source : std::exchange(unsearchedSources_, {}))
    for (const Inventory::PropertySetter& setter : setters)
      if (contains(source, stemOf(setter.file))) namedSetters_.insert(setter.file);
  // One that sets this very name may also be reached through other classes.
  for (const auto& [file, names] : setters)
    if (std::ranges::count(names, name) > 0 || (namedSetters_.contains(file) && std::ranges::count(names, "*") > 0))
      return fmt::format("{} may set it as a system property", stemOf(file));
  return {};
}

void ParametersInCode::addSuite(const Context& context) {
  for (const ClassReference& listener : context.settings.listeners)
    addListener(context, listener.name, context.findClass(listener.name, listener.file));
  if (!context.settings.suite) return;
  for (const std::string_view name : classesNamedBy(*context.settings.suite))
    if (const ClassDecl* type = context.findClass(name, context.settings.suiteTest->file->path))
      addClass(context, *type);
}

void ParametersInCode::addListener(const Context& context, std::string_view name, const ClassDecl* type) {
  if (type)
    addClass(context, *type);
  else if (mayChangeSuite(name))
    doubt_ = fmt::format("the listener {} is not in the sources, and may set it", name);
}

void ParametersInCode::addClass(const Context& context, const ClassDecl& start) {
  if (names_.contains("*") || seen_.contains(&start)) return;
  for (const ClassDecl* type : reflection::withSupertypes(start)) {
    if (!seen_.insert(type).second) continue;
    if (!type->unknownSuperclass.empty() && mayChangeSuite(type->unknownSuperclass))
      doubt_ = fmt::format("the base class {} is not in the sources, and may set it", type->unknownSuperclass);
    if (!type->file.empty())
      addSource(context, *type);
    else if (mayChangeSuite(type->name) && std::ranges::any_of(type->methods, isHandedSuite))
      doubt_ = fmt::format("{} has no Java source here, and may set it", type->name);
    for (const Value& value : valuesOf(findTestng(type->annotations, "Listeners"), "value"))
      addListener(context, value.text, value.declaration);
  }
}

void ParametersInCode::addSource(const Context& context, const ClassDecl& type) {
  std::string source = context.inventory.sourceOf(type);
  for (std::string& name : parametersSetBy(source)) names_.insert(std::move(name));
  if (names_.contains("*")) return;
  for (const ClassDecl* helper : context.inventory.parameterHelpers())
    if (contains(source, withoutPackage(helper->name))) addClass(context, *helper);
  unsearchedSources_.push_back(std::move(source));
}

}  // namespace afv::testng
