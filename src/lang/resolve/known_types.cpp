// The types and constants of the JDK that test sources commonly use, and the look-up of those and the frameworks' own.

#include "lang/resolve/known_types.hpp"

#include <array>
#include <cstdint>

namespace afv::resolve {
namespace {

/// Those that are commonly named without a single-type import.
std::span<const LibraryType> jdkTypes() {
  // clang-format off
  static constexpr auto types = std::to_array<LibraryType>({
      {"java.lang.AssertionError"}, {"java.lang.ArithmeticException"}, {"java.lang.Boolean"}, {"java.lang.Byte"},
      {"java.lang.Character"}, {"java.lang.Class"}, {"java.lang.ClassCastException"}, {"java.lang.ClassLoader"},
      {"java.lang.ClassNotFoundException"}, {"java.lang.Double"}, {"java.lang.Enum"}, {"java.lang.Error"},
      {"java.lang.Exception"}, {"java.lang.Float"}, {"java.lang.IllegalArgumentException"},
      {"java.lang.IllegalStateException"}, {"java.lang.IndexOutOfBoundsException"}, {"java.lang.Integer"},
      {"java.lang.InterruptedException"}, {"java.lang.Long"}, {"java.lang.NullPointerException"},
      {"java.lang.Number"}, {"java.lang.NumberFormatException"}, {"java.lang.Object"}, {"java.lang.Process"},
      {"java.lang.Record"}, {"java.lang.RuntimeException"}, {"java.lang.SecurityException"}, {"java.lang.Short"},
      {"java.lang.String"}, {"java.lang.StringBuffer"}, {"java.lang.StringBuilder"}, {"java.lang.Thread"},
      {"java.lang.ThreadLocal"}, {"java.lang.Throwable"}, {"java.lang.UnsupportedOperationException"},
      {"java.lang.Void"}, {"java.lang.Appendable", true}, {"java.lang.AutoCloseable", true},
      {"java.lang.CharSequence", true}, {"java.lang.Cloneable", true}, {"java.lang.Comparable", true},
      {"java.lang.Deprecated", true}, {"java.lang.FunctionalInterface", true}, {"java.lang.Iterable", true},
      {"java.lang.Override", true}, {"java.lang.Runnable", true}, {"java.lang.SafeVarargs", true},
      {"java.lang.SuppressWarnings", true}, {"java.lang.annotation.Annotation", true},
      {"java.lang.annotation.Documented", true}, {"java.lang.annotation.Inherited", true},
      {"java.lang.annotation.Retention", true}, {"java.lang.annotation.Target", true},
      {"java.lang.reflect.Constructor"}, {"java.lang.reflect.Field"}, {"java.lang.reflect.Method"},
      {"java.lang.reflect.InvocationHandler", true}, {"java.lang.reflect.Type", true}, {"java.io.File"},
      {"java.io.IOException"}, {"java.io.InputStream"}, {"java.io.OutputStream"}, {"java.io.Reader"},
      {"java.io.Writer"}, {"java.io.Closeable", true}, {"java.io.Serializable", true}, {"java.math.BigDecimal"},
      {"java.math.BigInteger"}, {"java.net.URI"}, {"java.net.URL"}, {"java.nio.file.Path", true},
      {"java.time.Duration"}, {"java.time.Instant"}, {"java.time.LocalDate"}, {"java.time.LocalDateTime"},
      {"java.util.AbstractList"}, {"java.util.AbstractMap"}, {"java.util.ArrayList"}, {"java.util.Date"},
      {"java.util.HashMap"}, {"java.util.HashSet"}, {"java.util.Hashtable"}, {"java.util.LinkedHashMap"},
      {"java.util.LinkedList"}, {"java.util.Locale"}, {"java.util.Optional"}, {"java.util.Properties"},
      {"java.util.TreeMap"}, {"java.util.UUID"}, {"java.util.Collection", true}, {"java.util.Comparator", true},
      {"java.util.Deque", true}, {"java.util.Iterator", true}, {"java.util.List", true}, {"java.util.Map", true},
      {"java.util.Map$Entry", true}, {"java.util.Queue", true}, {"java.util.Set", true},
      {"java.util.SortedMap", true}, {"java.util.SortedSet", true}, {"java.util.concurrent.TimeUnit"},
      {"java.util.concurrent.Callable", true}, {"java.util.function.BiConsumer", true},
      {"java.util.function.BiFunction", true}, {"java.util.function.Consumer", true},
      {"java.util.function.Function", true}, {"java.util.function.Predicate", true},
      {"java.util.function.Supplier", true}, {"java.util.stream.Stream", true},
  });
  // clang-format on
  return types;
}

constexpr auto jdkConstants = std::to_array<LibraryConstant>({
    {"java.lang.Byte", "MIN_VALUE", INT8_MIN},
    {"java.lang.Byte", "MAX_VALUE", INT8_MAX},
    {"java.lang.Short", "MIN_VALUE", INT16_MIN},
    {"java.lang.Short", "MAX_VALUE", INT16_MAX},
    {"java.lang.Integer", "MIN_VALUE", INT32_MIN},
    {"java.lang.Integer", "MAX_VALUE", INT32_MAX},
    {"java.lang.Long", "MIN_VALUE", INT64_MIN, Constant::Kind::Long},
    {"java.lang.Long", "MAX_VALUE", INT64_MAX, Constant::Kind::Long},
});

/// The part of a binary name after its package and its outer classes.
std::string_view innermostName(std::string_view name) { return name.substr(name.find_last_of(".$") + 1); }

}  // namespace

KnownTypes::KnownTypes(std::span<const LibraryType> types, std::span<const LibraryConstant> constants)
    : constants_(constants) {
  bySimpleName_.reserve(jdkTypes().size() + types.size());
  for (const std::span<const LibraryType> list : {jdkTypes(), types}) {
    for (const LibraryType& type : list) {
      Symbol& symbol = symbols_.emplace_back();
      symbol.name = type.name;
      symbol.origin = type.isInterface ? Symbol::Origin::KnownInterface : Symbol::Origin::KnownClass;
      bySimpleName_[innermostName(type.name)].push_back(&symbol);
    }
  }
}

std::span<const Symbol* const> KnownTypes::named(std::string_view simpleName) const {
  const auto found = bySimpleName_.find(simpleName);
  if (found == bySimpleName_.end()) return {};
  return found->second;
}

const Symbol* KnownTypes::find(std::string_view parent, char separator, std::string_view name) const {
  for (const Symbol* type : named(name))
    if (type->name.size() == parent.size() + 1 + name.size() && type->name[parent.size()] == separator &&
        type->name.starts_with(parent))
      return type;
  return nullptr;
}

const Symbol* KnownTypes::find(std::string_view binaryName) const {
  for (const Symbol* type : named(innermostName(binaryName)))
    if (type->name == binaryName) return type;
  return nullptr;
}

Constant KnownTypes::constantOf(std::string_view type, std::string_view field) const {
  for (const std::span<const LibraryConstant> list : {constants_, std::span<const LibraryConstant>(jdkConstants)})
    for (const LibraryConstant& constant : list)
      if (constant.field == field && constant.type == type) return {constant.kind, constant.value};
  return {};
}

}  // namespace afv::resolve
