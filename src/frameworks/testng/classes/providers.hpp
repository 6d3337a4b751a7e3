#pragma once

// How a test finds its data provider.

#include <string_view>
#include <vector>

#include "frameworks/testng/classes/catalog.hpp"

namespace afv::testng {

/// The provider that a test asks for when a class runs it.
struct ProviderRequest {
  const Value* name = nullptr;        ///< Null if it asks for none.
  const ClassDecl* holder = nullptr;  ///< The class in whose file the name is written.
  const ClassDecl* source = nullptr;  ///< The class to search; null if that is not in the sources.
};

ProviderRequest providerRequestOf(const Definition& test, const ClassFacts& running);

/// The providers that a class declares or inherits.
std::vector<const Definition*> providersOf(const ClassFacts& facts);

/// Its `name`, or else its method's. Empty if it is a constant from outside the sources.
std::string_view providerNameOf(const Definition& provider);

}  // namespace afv::testng
