package autoflowview.testng;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.testng.IMethodInterceptor;
import org.testng.ITestNGMethod;
import org.testng.TestRunner;
import org.testng.internal.DynamicGraph;

/** Puts questions to the scheduler of one {@code <test>}, which is TestNG's TestRunner. */
final class Scheduler {
  private static final Class<?> GRAPH_HELPER = Internals.findClass("org.testng.internal.DynamicGraphHelper");
  /** From 7.0 on. */
  private static final Class<?> COMPARATOR = Internals.findClass("org.testng.internal.TestMethodComparator");
  private static final Class<?> NODE_STATUS = Internals.findClass("org.testng.IDynamicGraph$Status");

  private final TestRunner runner;
  /** Before 6.9.5 there is only one. */
  private final String interceptorsField;
  private final Object ownInterceptors;

  Scheduler(TestRunner runner) {
    this.runner = runner;
    interceptorsField =
        Internals.hasField(runner, "m_methodInterceptors") ? "m_methodInterceptors" : "m_methodInterceptor";
    ownInterceptors = Internals.get(runner, interceptorsField);
  }

  void useOnly(IMethodInterceptor interceptor) {
    boolean takesList = ownInterceptors instanceof List;
    Internals.set(runner, interceptorsField,
        takesList ? new ArrayList<>(Collections.singleton(interceptor)) : interceptor);
  }

  /** The tests as the build's own interceptors leave them. Those are in place again afterwards. */
  ITestNGMethod[] interceptAsUsual() {
    Internals.set(runner, interceptorsField, ownInterceptors);
    return Runners.intercept(runner, runner.getAllTestMethods());
  }

  /** Has the tear-down of a class or group follow the last of these tests, and no longer wait for the others. */
  void expectOnly(ITestNGMethod[] tests, List<ITestNGMethod> others) {
    Object classes = Internals.get(runner, "m_classMethodMap");
    useOnly((methods, context) -> methods);
    Runners.intercept(runner, tests);
    Internals.set(runner, interceptorsField, ownInterceptors);
    // Old releases forget to count the classes' and the groups' tests again.
    if (classes == Internals.get(runner, "m_classMethodMap")) {
      for (ITestNGMethod other : others) Internals.call(classes, "removeAndCheckIfLast", other, other.getInstance());
    }
    Object groups = Internals.get(runner, "m_groupMethods");
    if (Internals.get(groups, "m_allMethods") instanceof ITestNGMethod[]) Internals.set(groups, "m_allMethods", tests);
  }

  boolean isParallel() {
    String mode = Objects.toString(Internals.call(runner.getCurrentXmlTest(), "getParallel"));
    return mode.matches("(?i)true|methods|classes|instances");
  }

  /** Walks TestNG's own graph of the tests as a run on one thread does, and calls none of them. */
  List<ITestNGMethod> orderOf(ITestNGMethod[] tests) {
    Object graph = GRAPH_HELPER == null ? Runners.createGraph(runner, tests)
        : Internals.call(GRAPH_HELPER, "createDynamicGraph", tests, runner.getCurrentXmlTest());
    Comparator<ITestNGMethod> ranking = rankingOf(tests);
    List<ITestNGMethod> order = new ArrayList<>();
    while (true) {
      List<ITestNGMethod> free = Internals.call(graph, "getFreeNodes");
      if (free.isEmpty()) return order;
      if (ranking != null) free = Collections.singletonList(Collections.min(free, ranking));
      for (Object worker : workersFor(free)) order.addAll(Internals.<List<ITestNGMethod>>call(worker, "getTasks"));
      for (ITestNGMethod test : free) Internals.call(graph, "setStatus", test, finished());
    }
  }

  /** Calls a test with its set-up, as TestNG does when its turn comes. */
  void run(ITestNGMethod test) {
    for (Object worker : workersFor(Collections.singletonList(test))) ((Runnable) worker).run();
  }

  private List<?> workersFor(List<ITestNGMethod> tests) {
    return runner.createWorkers(new ArrayList<>(tests));
  }

  private static Object finished() {
    return Internals.call(NODE_STATUS == null ? DynamicGraph.Status.class : NODE_STATUS, "valueOf", "FINISHED");
  }

  /** Null where TestNG takes all free tests at once. */
  @SuppressWarnings("unchecked")
  private Comparator<ITestNGMethod> rankingOf(ITestNGMethod[] tests) {
    if (COMPARATOR == null) return null;
    boolean isRanked = ((List<?>) ownInterceptors).size() > 1;
    for (ITestNGMethod test : tests) isRanked |= test.getPriority() != 0;
    try {
      return isRanked ? (Comparator<ITestNGMethod>) COMPARATOR.getConstructor().newInstance() : null;
    } catch (ReflectiveOperationException problem) {
      throw new IllegalStateException(problem);
    }
  }
}
