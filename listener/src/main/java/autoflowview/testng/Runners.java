package autoflowview.testng;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.util.List;
import org.testng.ISuite;
import org.testng.ITestNGMethod;
import org.testng.SuiteRunner;
import org.testng.TestNGException;
import org.testng.TestRunner;
import org.testng.internal.DynamicGraph;

/**
 * The private members of SuiteRunner and TestRunner that reflection cannot reach. It lists all of a class's members,
 * and these classes have some that need Guice, which most projects lack. A method handle finds just one.
 */
final class Runners {
  private Runners() {}

  static List<TestRunner> of(ISuite suite) {
    MethodHandle getter = findRunners("testRunners");
    return invoke(Internals.require(getter == null ? findRunners("m_testRunners") : getter, "testRunners"), suite);
  }

  static ITestNGMethod[] intercept(TestRunner runner, ITestNGMethod[] tests) {
    return invoke(findMethod("intercept", ITestNGMethod[].class), runner, tests);
  }

  static Object createGraph(TestRunner runner, ITestNGMethod[] tests) {
    return invoke(findMethod("createDynamicGraph", DynamicGraph.class), runner, tests);
  }

  private static MethodHandle findRunners(String field) {
    try {
      return privateLookupIn(SuiteRunner.class).findGetter(SuiteRunner.class, field, List.class);
    } catch (ReflectiveOperationException absent) {
      return null;
    }
  }

  private static MethodHandle findMethod(String name, Class<?> result) {
    try {
      return privateLookupIn(TestRunner.class)
          .findVirtual(TestRunner.class, name, MethodType.methodType(result, ITestNGMethod[].class));
    } catch (ReflectiveOperationException absent) {
      return Internals.require(null, name);
    }
  }

  private static Lookup privateLookupIn(Class<?> type) throws ReflectiveOperationException {
    try {
      return (Lookup) MethodHandles.class.getMethod("privateLookupIn", Class.class, Lookup.class)
          .invoke(null, type, MethodHandles.lookup());
    } catch (NoSuchMethodException onJava8) {
      Constructor<Lookup> constructor = Lookup.class.getDeclaredConstructor(Class.class);
      constructor.setAccessible(true);
      return constructor.newInstance(type);
    }
  }

  @SuppressWarnings("unchecked")
  private static <T> T invoke(MethodHandle member, Object... arguments) {
    try {
      return (T) member.invokeWithArguments(arguments);
    } catch (RuntimeException | Error problem) {
      throw problem;
    } catch (Throwable problem) {
      throw new TestNGException(problem);
    }
  }
}
