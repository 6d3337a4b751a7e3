// Gathers the categories of a JUnit 4 test. They are classes, so a test is also in their supertypes.

#include "frameworks/junit/categories.hpp"

#include "frameworks/junit/annotations.hpp"
#include "frameworks/reflection/hierarchy.hpp"

namespace afv::junit {
namespace {

/// Returns whether all of them are known.
bool addCategories(const Annotation* annotation, Categories& categories) {
  const Attribute* attribute = annotation ? annotation->find("value") : nullptr;
  if (!attribute) return true;
  for (const Value& value : attribute->values) {
    if (!value.declaration) return false;
    categories.named.emplace_back(value.declaration->name);
    for (const ClassDecl* type : reflection::withSupertypes(*value.declaration)) {
      if (!type->unknownSuperclass.empty() || !type->unknownInterfaces.empty() || type->hasJdkInterface) return false;
      categories.withSupertypes.emplace_back(type->name);
    }
  }
  return true;
}

}  // namespace

bool isCategory(const Annotation& annotation) { return annotation.type == junit4::category; }

std::optional<Categories> findCategories(const ClassDecl& runningClass, const MethodDecl& test, BaseCategories bases) {
  Categories categories;
  if (!addCategories(findAnnotation(test.annotations, junit4::category), categories)) return std::nullopt;
  for (const ClassDecl* type = &runningClass; type; type = type->superclass) {
    const Annotation* annotation = findAnnotation(type->annotations, junit4::category);
    if (!addCategories(annotation, categories)) return std::nullopt;
    categories.hasAnyOfClass = categories.hasAnyOfClass || annotation != nullptr;
    if (annotation && bases == BaseCategories::Nearest) break;
    if (!type->unknownSuperclass.empty() && !type->unknownSuperclass.starts_with("junit.")) return std::nullopt;
  }
  return categories;
}

}  // namespace afv::junit
