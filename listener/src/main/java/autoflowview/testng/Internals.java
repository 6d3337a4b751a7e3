package autoflowview.testng;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.testng.TestNGException;

/** Reaches the parts of TestNG that are private, or whose signatures differ between its releases. */
final class Internals {
  private Internals() {}

  static boolean hasField(Object owner, String name) {
    return findField(owner, name) != null;
  }

  static boolean hasMethod(Object owner, String name, Object... arguments) {
    return findMethod(owner, name, arguments) != null;
  }

  @SuppressWarnings("unchecked")
  static <T> T get(Object owner, String name) {
    try {
      return (T) require(findField(owner, name), name).get(owner);
    } catch (IllegalAccessException problem) {
      throw new TestNGException(problem);
    }
  }

  static void set(Object owner, String name, Object value) {
    try {
      require(findField(owner, name), name).set(owner, value);
    } catch (IllegalAccessException problem) {
      throw new TestNGException(problem);
    }
  }

  /** For a static method, the owner is its class. */
  @SuppressWarnings("unchecked")
  static <T> T call(Object owner, String name, Object... arguments) {
    try {
      return (T) require(findMethod(owner, name, arguments), name).invoke(owner, arguments);
    } catch (IllegalAccessException problem) {
      throw new TestNGException(problem);
    } catch (InvocationTargetException problem) {
      if (problem.getCause() instanceof RuntimeException) throw (RuntimeException) problem.getCause();
      throw new TestNGException(problem.getCause());
    }
  }

  /** Null if this release lacks it. */
  static Class<?> findClass(String name) {
    try {
      return Class.forName(name);
    } catch (ClassNotFoundException absent) {
      return null;
    }
  }

  /** Stopping is safer than running tests that nobody chose. */
  static <T> T require(T member, String name) {
    if (member != null) return member;
    throw new TestNGException("Auto Flow View cannot narrow this release of TestNG, which has no " + name);
  }

  private static Field findField(Object owner, String name) {
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (!field.getName().equals(name)) continue;
        field.setAccessible(true);
        return field;
      }
    }
    return null;
  }

  private static Method findMethod(Object owner, String name, Object[] arguments) {
    Class<?> first = owner instanceof Class ? (Class<?>) owner : owner.getClass();
    for (Class<?> type = first; type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (!method.getName().equals(name) || !takes(method, arguments)) continue;
        method.setAccessible(true);
        return method;
      }
    }
    return null;
  }

  private static boolean takes(Method method, Object[] arguments) {
    Class<?>[] types = method.getParameterTypes();
    if (types.length != arguments.length) return false;
    for (int index = 0; index < types.length; index++) {
      if (!types[index].isInstance(arguments[index])) return false;
    }
    return true;
  }
}
