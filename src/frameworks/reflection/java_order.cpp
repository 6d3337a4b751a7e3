// Imitates the orders of `java.lang.String` and `java.util.HashMap`.

#include "frameworks/reflection/java_order.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace afv::reflection {
namespace {

/// UTF-8 sorts as UTF-16 does, except that U+E000 to U+FFFF belong after the surrogate pairs.
int utf16Rank(char letter) {
  const int byte = static_cast<unsigned char>(letter);
  return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte;
}

std::optional<bool> isInterface(const TypeRef& type) {
  static constexpr auto classes = std::to_array<std::string_view>(
      {"java.io.File", "java.lang.Boolean", "java.lang.Class", "java.lang.Double", "java.lang.Integer",
       "java.lang.Long", "java.lang.Object", "java.lang.String", "java.lang.reflect.Method", "org.testng.xml.XmlTest"});
  static constexpr auto interfaces = std::to_array<std::string_view>(
      {"java.util.Collection", "java.util.List", "java.util.Map", "java.util.Set", "org.testng.ITestContext"});
  if (type.kind == TypeRef::Kind::Class || std::ranges::count(classes, type.name) > 0) return false;
  if (type.kind == TypeRef::Kind::Interface || std::ranges::count(interfaces, type.name) > 0) return true;
  return std::nullopt;
}

std::string arrayElementName(const TypeRef& type) {
  if (type.kind != TypeRef::Kind::Primitive) return "L" + type.name + ";";
  if (type.name == "long") return "J";
  if (type.name == "boolean") return "Z";
  return {static_cast<char>(type.name.front() - 'a' + 'A')};
}

/// As `Class.toString`.
std::optional<std::string> describeType(const TypeRef& type) {
  if (type.kind == TypeRef::Kind::Unresolved) return std::nullopt;
  if (type.dimensions > 0) return "class " + std::string(type.dimensions, '[') + arrayElementName(type);
  if (type.kind == TypeRef::Kind::Primitive) return type.name;
  const auto known = isInterface(type);
  if (!known) return std::nullopt;
  return (*known ? "interface " : "class ") + type.name;
}

}  // namespace

std::strong_ordering compareAsJava(std::string_view a, std::string_view b, char end) {
  if (a.data() == b.data() && a.size() == b.size()) return std::strong_ordering::equal;
  // Names mostly share a long start, which is passed a word at a time.
  constexpr size_t word = 8;
  while (a.size() >= word && b.size() >= word && std::memcmp(a.data(), b.data(), word) == 0) {
    a.remove_prefix(word);
    b.remove_prefix(word);
  }
  const auto [inA, inB] = std::ranges::mismatch(a, b);
  const auto order = utf16Rank(inA == a.end() ? end : *inA) <=> utf16Rank(inB == b.end() ? end : *inB);
  return order != 0 ? order : a.size() <=> b.size();
}

std::optional<uint32_t> discoveryHash(const MethodDecl& method) {
  std::string key = method.name;
  for (const Parameter& parameter : method.parameters) {
    const auto type = describeType(parameter.type);
    if (!type) return std::nullopt;
    key += ' ' + *type;
  }
  return javaHash(key);
}

uint32_t bucketCount(size_t entries) {
  uint32_t buckets = 16;
  while (entries > size_t{buckets} / 4 * 3) buckets *= 2;
  return buckets;
}

}  // namespace afv::reflection
