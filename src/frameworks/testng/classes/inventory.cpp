// Holds the catalog of all classes, and the indexes over it that messages need now and then.

#include "frameworks/testng/classes/inventory.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/parameter_setters.hpp"
#include "frameworks/testng/testng.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"

namespace afv::testng {
namespace {

/// A name that is not known is added as an empty one.
void addGroupNames(const std::vector<Annotation>& annotations, std::vector<std::string_view>& names) {
  for (const Annotation& annotation : annotations) {
    const Attribute* groups = annotation.attributes.empty() ? nullptr : annotation.find("groups");
    if (!groups || !isTestngType(annotation.type)) continue;
    for (const Value& value : groups->values) {
      const std::string_view name = value.kind == Value::Kind::String ? std::string_view(value.text) : "";
      if (names.empty() || names.back() != name) names.push_back(name);
    }
  }
}

}  // namespace

Inventory::Inventory(const Declarations& declarations, TextSource read, std::span<const std::string> javaFiles)
    : declarations_(declarations), read_(std::move(read)), javaFiles_(javaFiles), voidOnly_(declarations, false) {
  // A module's rules have one thread, so its classes are read beforehand on all.
  parallelForSmall(declarations.classes.size(), [&](size_t index) { voidOnly_.factsOf(*declarations.classes[index]); });
}

const Catalog& Inventory::catalog(bool allowsReturnValues) const {
  if (!allowsReturnValues) return voidOnly_;
  return *withValues_.get([&](std::optional<Catalog>& made) { made.emplace(declarations_, true); });
}

const Inventory::ClassNames& Inventory::names() const {
  return names_.get([&](ClassNames& made) {
    for (const auto& type : declarations_.classes) {
      made.all.emplace_back(type->name);
      made.simple.push_back(voidOnly_.factsOf(*type).simpleName);
    }
  });
}

std::string_view Inventory::classNamed(std::string_view simpleName) const {
  const auto& [all, simple] = names();
  const auto known = std::ranges::find(simple, simpleName);
  return known == simple.end() ? std::string_view() : all[static_cast<size_t>(known - simple.begin())];
}

std::span<const ClassDecl* const> Inventory::holdersOf(std::string_view group) const {
  const auto& holders = holders_.get([&](auto& made) {
    for (const auto& type : declarations_.classes) {
      const auto addGroups = [&](const std::vector<Annotation>& annotations) {
        for (const Value& value : valuesOf(findTestng(annotations, "Test"), "groups"))
          if (auto& types = made[value.text]; types.empty() || types.back() != type.get()) types.push_back(type.get());
      };
      addGroups(type->annotations);
      for (const MethodDecl& method : type->methods) addGroups(method.annotations);
    }
  });
  const auto known = holders.find(group);
  return known == holders.end() ? std::span<const ClassDecl* const>() : known->second;
}

std::span<const std::string_view> Inventory::groupNames() const {
  return groups_.get([&](std::vector<std::string_view>& made) {
    for (const auto& type : declarations_.classes) {
      addGroupNames(type->annotations, made);
      for (const MethodDecl& method : type->methods) addGroupNames(method.annotations, made);
    }
    dropRepeats(made);
    std::ranges::sort(made);
  });
}

std::string Inventory::sourceOf(const ClassDecl& type) const { return type.file.empty() ? "" : read_(type.file).text; }

std::span<const ClassDecl* const> Inventory::parameterHelpers() const {
  return parameterHelpers_.get([&](std::vector<const ClassDecl*>& made) {
    for (const auto& type : declarations_.classes) {
      const ClassFacts& facts = voidOnly_.factsOf(*type);
      if (!type->outer && facts.tests.empty() && facts.members.empty() &&
          std::ranges::none_of(type->unknownInterfaces, isTestngType) && !parametersSetBy(sourceOf(*type)).empty())
        made.push_back(type.get());
    }
  });
}

std::span<const Inventory::PropertySetter> Inventory::propertySetters() const {
  return propertySetters_.get([&](std::vector<PropertySetter>& made) {
    HashSet<std::string_view> declared;
    for (const auto& type : declarations_.classes) declared.insert(type->file);
    for (const std::string& file : javaFiles_) {
      if (declared.contains(file)) continue;
      if (std::vector<std::string> names = parametersSetBy(read_(file).text); !names.empty())
        made.push_back({file, std::move(names)});
    }
  });
}

bool Inventory::isExtended(const ClassDecl& type) const {
  const auto fill = [&](HashSet<const ClassDecl*>& made) {
    for (const auto& each : declarations_.classes) made.insert(each->superclass);
  };
  return superclasses_.get(fill).contains(&type);
}

std::shared_ptr<const Inventory> takeInventory(const Declarations& declarations, TextSource read,
                                               std::span<const std::string> javaFiles) {
  return std::make_shared<Inventory>(declarations, std::move(read), javaFiles);
}

}  // namespace afv::testng
