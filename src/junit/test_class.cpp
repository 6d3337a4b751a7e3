#include "junit/test_class.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <tuple>

#include "support/text.hpp"

namespace afv::junit {
namespace {

int32_t hashOfMethodName(std::string_view name) {
  uint32_t hash = 0;
  for (const char16_t unit : utf8::utf8to16(validUtf8(name))) hash = hash * 31 + unit;
  return static_cast<int32_t>(hash);
}

}  // namespace

Methods methodsByHash(const ClassDecl& declaration) {
  std::vector<std::tuple<int32_t, std::string_view, const MethodDecl*>> keys;
  keys.reserve(declaration.methods.size());
  for (const MethodDecl& method : declaration.methods)
    keys.emplace_back(hashOfMethodName(method.name), method.name, &method);
  std::ranges::sort(keys);
  Methods methods;
  for (const auto& key : keys) methods.push_back(std::get<const MethodDecl*>(key));
  return methods;
}

bool haveOneSignature(const MethodDecl& a, const MethodDecl& b) {
  return a.name == b.name && std::ranges::equal(a.parameters, b.parameters, {}, &Parameter::type, &Parameter::type);
}

}  // namespace afv::junit
