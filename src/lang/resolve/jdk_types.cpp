#include "lang/resolve/jdk_types.hpp"

#include <array>

namespace afv::java {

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

}  // namespace afv::java
