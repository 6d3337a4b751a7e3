package autoflowview.testng;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.testng.DependencyMap;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ISuite;
import org.testng.ITestContext;
import org.testng.ITestNGMethod;
import org.testng.TestRunner;
import org.testng.internal.MethodInstance;
import org.testng.xml.XmlTest;

/** Leaves the chosen steps of a {@code <test>} in place, in the order that they have in the full run. */
final class Narrowing implements IMethodInterceptor {
  private static final ITestNGMethod[] NO_METHODS = {};

  private final Scheduler scheduler;
  private final Set<String> keptIds;

  private Narrowing(Scheduler scheduler, Set<String> keptIds) {
    this.scheduler = scheduler;
    this.keptIds = keptIds;
  }

  /** A suite or {@code <test>} without a chosen step loses its own set-up and tear-down too. */
  static void applyTo(ISuite suite, Selection selection) {
    List<TestRunner> runners = Runners.of(suite);
    boolean keepsSuite = false;
    for (TestRunner runner : runners) {
      Set<String> ids = selection.idsIn(runner.getCurrentXmlTest(), runner.getAllTestMethods());
      Scheduler scheduler = new Scheduler(runner);
      if (runsJUnit(runner.getCurrentXmlTest()) && !selection.isShard()) {
        Internals.set(runner, "m_testClassesFromXml", new ArrayList<>());
      }
      if (Arrays.stream(runner.getAllTestMethods()).anyMatch(test -> ids.contains(Selection.idOf(test)))) {
        keepsSuite = true;
        scheduler.useOnly(new Narrowing(scheduler, ids));
      } else {
        scheduler.useOnly((tests, context) -> new ArrayList<>());
        Internals.set(runner, "m_beforeXmlTestMethods", NO_METHODS);
        Internals.set(runner, "m_afterXmlTestMethods", NO_METHODS);
      }
    }
    if (keepsSuite) return;
    for (TestRunner runner : runners) {
      Internals.set(runner, "m_beforeSuiteMethods", NO_METHODS);
      Internals.set(runner, "m_afterSuiteMethods", NO_METHODS);
    }
  }

  /** Up to 7.9, TestNG can run JUnit classes, and asks no interceptor about them. */
  private static boolean runsJUnit(XmlTest test) {
    return Internals.hasMethod(test, "isJUnit") && test.isJUnit();
  }

  @Override
  public List<IMethodInstance> intercept(List<IMethodInstance> unused, ITestContext context) {
    ITestNGMethod[] all = scheduler.interceptAsUsual();
    addHiddenPrerequisites(all);
    List<ITestNGMethod> kept = keptOf(Arrays.asList(all));
    if (kept.size() < all.length) {
      List<ITestNGMethod> fullOrder = scheduler.isParallel() ? null : keptOf(scheduler.orderOf(all));
      scheduler.expectOnly(kept.toArray(NO_METHODS),
          Arrays.stream(all).filter(test -> !isKept(test)).collect(Collectors.toList()));
      // The tests that are gone may have decided the order of the others. TestNG takes no order, so we call them.
      if (fullOrder != null && !fullOrder.equals(scheduler.orderOf(kept.toArray(NO_METHODS)))) {
        fullOrder.forEach(scheduler::run);
        kept.clear();
      }
    }
    return kept.stream().map(MethodInstance::new).collect(Collectors.toList());
  }

  private List<ITestNGMethod> keptOf(List<ITestNGMethod> tests) {
    return tests.stream().filter(this::isKept).collect(Collectors.toList());
  }

  private boolean isKept(ITestNGMethod test) {
    return keptIds.contains(Selection.idOf(test));
  }

  /** A transformer or a library may add a dependency that the sources do not show, and TestNG would refuse the run. */
  private void addHiddenPrerequisites(ITestNGMethod[] all) {
    Map<String, List<ITestNGMethod>> testsById = new HashMap<>();
    for (ITestNGMethod test : all) testsById.computeIfAbsent(Selection.idOf(test), id -> new ArrayList<>()).add(test);
    DependencyMap dependencies = new DependencyMap(all);
    Deque<ITestNGMethod> open = new ArrayDeque<>(keptOf(Arrays.asList(all)));
    while (!open.isEmpty()) {
      for (ITestNGMethod needed : prerequisitesOf(open.pop(), dependencies, testsById)) {
        if (keptIds.add(Selection.idOf(needed))) open.addAll(testsById.get(Selection.idOf(needed)));
      }
    }
  }

  private static List<ITestNGMethod> prerequisitesOf(ITestNGMethod test, DependencyMap dependencies,
      Map<String, List<ITestNGMethod>> testsById) {
    List<ITestNGMethod> needed = new ArrayList<>();
    for (String name : test.getMethodsDependedUpon()) {
      // TestNG may answer with a related class's copy of an inherited method, where the test's own copy counts.
      ITestNGMethod found = dependencies.getMethodDependingOn(name, test);
      List<ITestNGMethod> own = testsById.get(Selection.idOf(test, found.getMethodName()));
      boolean hasOwnCopy = own != null && own.get(0).getConstructorOrMethod().getDeclaringClass()
          == found.getConstructorOrMethod().getDeclaringClass();
      needed.add(hasOwnCopy ? own.get(0) : found);
    }
    for (String group : test.getGroupsDependedUpon()) {
      List<ITestNGMethod> members = dependencies.getMethodsThatBelongTo(group, test);
      if (members != null) needed.addAll(members);
    }
    return needed;
  }
}
