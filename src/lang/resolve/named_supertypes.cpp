// The first half of linking: resolves the names after `extends` and `implements`.

#include "lang/resolve/named_supertypes.hpp"

#include <string>
#include <utility>

namespace afv::resolve {

std::span<const Symbol* const> NamedSupertypes::supertypesOf(const Symbol& type) {
  if (pass_ == 0 || !type.isDeclared() || (type.syntax && type.syntax->supertypes.empty())) return {};
  if (const auto known = answers_.find(&type); known != answers_.end()) return known->second;
  std::vector<const Symbol*> supertypes = type.syntax ? resolveWritten(type) : findCompiled(type);
  return answers_[&type] = std::move(supertypes);
}

bool NamedSupertypes::mayInheritType(const Symbol& type, std::string_view /*name*/) {
  return !supertypesOf(type).empty();
}

std::vector<const Symbol*> NamedSupertypes::resolveWritten(const Symbol& type) {
  if (!names_) {
    passBefore_ = std::make_unique<NamedSupertypes>(table_, pass_ - 1);
    names_.emplace(table_, *passBefore_);
  }
  std::vector<const Symbol*> supertypes;
  supertypes.reserve(type.syntax->supertypes.size());
  for (const SupertypeSyntax& written : type.syntax->supertypes)
    supertypes.push_back(names_->resolve(written.name, {type.file, type.outer}));
  return supertypes;
}

std::vector<const Symbol*> NamedSupertypes::findCompiled(const Symbol& type) const {
  const CompiledClass& compiled = *type.compiled;
  std::vector<const Symbol*> supertypes;
  if (!compiled.superclass.empty()) supertypes.push_back(table_.findByBinaryName(compiled.superclass, type.path));
  for (const std::string& name : compiled.interfaces) supertypes.push_back(table_.findByBinaryName(name, type.path));
  return supertypes;
}

}  // namespace afv::resolve
