// Follows the methods of each class from one check to the next.
#include "features/rename/method_history.hpp"

#include <algorithm>

namespace afv::features {

std::vector<MethodHistory::Method> MethodHistory::follow(const std::vector<Method>& former,
                                                         const std::vector<MethodDecl>& present) {
  // Counts, since a name that is being typed may for a moment be that of another method.
  std::map<std::string_view, int> gained;
  std::map<std::string_view, const Method*> formerByName;
  for (const MethodDecl& method : present) ++gained[method.name];
  for (const Method& method : former) {
    --gained[method.name];
    formerByName.emplace(method.name, &method);
  }
  std::vector<Method> methods;
  for (const MethodDecl& method : present) {
    const Method* atPlace = former.size() == present.size() ? &former[methods.size()] : nullptr;
    const bool isAnnotated = !method.annotations.empty();
    Method& followed = methods.emplace_back(Method{method.name, isAnnotated});
    if (atPlace && atPlace->name == method.name) {
      followed.formerNames = atPlace->formerNames;
    } else if (atPlace && atPlace->isAnnotated == isAnnotated && gained[atPlace->name] < 0 && gained[method.name] > 0) {
      followed.formerNames = atPlace->formerNames;
      followed.formerNames.push_back(atPlace->name);
      std::erase(followed.formerNames, method.name);
    } else if (const auto moved = formerByName.find(method.name); moved != formerByName.end()) {
      followed.formerNames = moved->second->formerNames;
    }
  }
  return methods;
}

void MethodHistory::note(const Project& project, const Declarations& declarations) {
  for (const auto& type : declarations.classes) {
    if (type->file.empty() || type->isIncomplete) continue;
    std::vector<Method>& known = byPathAndClass_[{project.pathOf(type->file), type->name}];
    const auto isSame = [](const Method& former, const MethodDecl& present) {
      return former.name == present.name && former.isAnnotated != present.annotations.empty();
    };
    if (!std::ranges::equal(known, type->methods, isSame)) known = follow(known, type->methods);
  }
}

std::span<const std::string> MethodHistory::formerNamesOf(const Project& project, const MethodDecl& method) const {
  const ClassDecl& type = *method.owner;
  const auto known = byPathAndClass_.find({project.pathOf(type.file), type.name});
  if (known == byPathAndClass_.end() || type.isIncomplete || known->second.size() != type.methods.size()) return {};
  return known->second.at(static_cast<size_t>(&method - type.methods.data())).formerNames;
}

MethodHistory::NamesByPath MethodHistory::renamedMethods() const {
  NamesByPath names;
  for (const auto& [key, methods] : byPathAndClass_)
    for (const Method& method : methods)
      if (!method.formerNames.empty()) names.emplace(key.first, method.name);
  return names;
}

}  // namespace afv::features
