// Tells which data provider a test asks for and where to look for it, as TestNG's `Parameters.findDataProvider` does.

#include "frameworks/testng/classes/providers.hpp"

namespace afv::testng {

ProviderRequest providerRequestOf(const Definition& test, const ClassFacts& running) {
  ProviderRequest request{test.provider, test.method->owner, running.type};
  if (!request.name) request = {running.classTest.provider, running.classTest.holder, running.type};
  if (!request.name) return request;
  const Value* source = valueOf(test.annotation, "dataProviderClass");
  if (!source && test.annotation) source = test.ownerFacts->classTest.providerClass;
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
