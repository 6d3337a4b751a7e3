#include "testng/providers.hpp"

namespace afv::testng {

ProviderRequest providerRequestOf(Catalog& catalog, const Definition& test, const ClassFacts& running) {
  const auto nameIn = [](const Annotation* annotation) {
    const Value* name = valueOf(annotation, "dataProvider");
    return name && !name->text.empty() ? name : nullptr;
  };
  ProviderRequest request{nameIn(test.annotation), &test.owner(), running.type};
  if (!request.name) request = {nameIn(running.classTest.annotation), running.classTest.holder, running.type};
  if (!request.name) return request;
  const Value* source = valueOf(test.annotation, "dataProviderClass");
  if (!source && test.annotation) source = catalog.factsOf(test.owner()).classTest.providerClass;
  if (!source) source = running.classTest.providerClass;
  if (source && source->text != "java.lang.Object") request.source = source->declaration;
  for (const Annotation* annotation : {test.annotation, running.classTest.annotation})
    if (valueOf(annotation, "dataProviderDynamicClass")) request.source = nullptr;
  return request;
}

std::vector<const Definition*> providersOf(const ClassFacts& facts) {
  std::vector<const Definition*> providers;
  for (const Definition* member : facts.members)
    if (member->role == Definition::Role::Provider) providers.push_back(member);
  return providers;
}

std::string_view providerNameOf(const Definition& provider) {
  const Value* name = valueOf(provider.annotation, "name");
  return !name || name->text.empty() ? provider.name() : textOf(provider.annotation, "name");
}

}  // namespace afv::testng
