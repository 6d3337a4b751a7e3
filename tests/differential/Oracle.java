/*
 * Asks the TestNG on the class path, from 6.1.1 on, what it does with compiled test classes. It is compiled once
 * for all releases, so it uses reflection for what they do not share.
 *
 * Each line of standard input is a question, with tabs between its parts: a folder of classes, and then a suite file,
 * or class names that form one <test>, or nothing for all concrete classes in the folder by binary name. With "-" for
 * the folder the classes lie beside this one, "name.*" stands for those of a top-level package, and TestNG is not
 * loaded anew, which is many times faster.
 * Each answer is one line of JSON:
 *
 *   tests           sorted ids of the tests that run; id = running class + "::" + method name
 *   declaringClass  id -> class of the method TestNG took (the most derived one among overloads)
 *   edges           sorted [prerequisite, dependent] pairs that the declarations match
 *   order           test ids by first invocation
 *   lifecycle       every invocation, configuration methods and repeats included
 *   error, message  only if TestNG refuses the suite or one of its methods; see ERRORS
 *
 * The classes' code runs: point this only at code you trust.
 */

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.ITestContext;
import org.testng.ITestNGListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.internal.MethodHelper;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

public final class Oracle {
  /** A fragment of TestNG's message, and the name of that error. The first match wins. */
  private static final String[][] ERRORS = {
    {"cyclic dependencies", "cycle"},
    {"Circular dependency", "cycle"},
    {"No free nodes found", "cycle"},
    {"never became free", "cycle"},
    {"depends on nonexistent method", "missing-method"},
    {"depends on non-existent method", "missing-method"},
    {"DependencyMap.getMethodDependingOn", "missing-method"},
    {"depends on nonexistent group", "missing-group"},
    {"which is not annotated with", "excluded-dependency"},
    {"None of the dependencies of the method", "excluded-dependency"},
    {"requires a @DataProvider named", "missing-data-provider"},
    {"Found two providers called", "duplicate-data-provider"},
    {"is required by", "missing-parameter"},
    {"Cannot inject", "parameter-mismatch"},
    {"Can inject only", "parameter-mismatch"},
    {"Injection is NOT supported", "parameter-mismatch"},
    {"parameters but", "parameter-mismatch"},
    {"MethodMatcherException", "parameter-mismatch"},
    {"Cannot find class in classpath", "missing-class"},
    {"cannot have the same name", "duplicate-test-name"},
    {"Duplicate group dependency", "duplicate-group-dependency"},
    {"PatternSyntaxException", "invalid-regex"},
    {"instantiat", "cannot-instantiate"},
    {"Couldn't find a constructor", "cannot-instantiate"},
    {"add a no-args constructor", "cannot-instantiate"},
  };

  private Oracle() {}

  public static void main(String[] args) throws Exception {
    PrintStream answers = System.out;
    System.setProperty("testng.mode.dryrun", "true");
    System.setOut(System.err); // whatever TestNG or the tests print stays out of the JSON
    var questions = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = questions.readLine()) != null; ) {
      String[] question = line.split("\t");
      answers.println(question[0].equals("-") ? ask(question) : askInFreshLoader(question));
    }
    answers.flush();
    System.exit(0); // the tests may have left threads behind
  }

  /** TestNG has static caches and finds some classes through its own loader, so both share one. */
  private static Object askInFreshLoader(String[] question) throws Exception {
    List<URL> urls = new ArrayList<>();
    String classpath = System.getProperty("java.class.path") + File.pathSeparator + question[0];
    for (String entry : classpath.split(File.pathSeparator)) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    try (var loader =
        new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      Thread.currentThread().setContextClassLoader(loader);
      return loader
          .loadClass(Oracle.class.getName())
          .getMethod("ask", String[].class)
          .invoke(null, (Object) question);
    }
  }

  public static String ask(String[] question) {
    List<String> input = Arrays.asList(question).subList(1, question.length);
    Recorder recorder = new Recorder();
    try {
      TestNG testng = new TestNG(false);
      testng.setVerbose(0);
      listen(testng, recorder);
      if (input.size() == 1 && input.get(0).endsWith(".xml")) {
        testng.setTestSuites(input);
      } else {
        List<String> classes = input;
        if (input.isEmpty()) {
          classes = concreteClasses(Path.of(question[0]), "");
        } else if (input.get(0).endsWith(".*")) {
          Path root = Path.of(Oracle.class.getResource("Oracle.class").toURI()).getParent();
          classes = concreteClasses(root, input.get(0).replace(".*", ""));
        }
        testng.setXmlSuites(List.of(suiteOf(classes)));
      }
      testng.run();
    } catch (Exception | LinkageError e) {
      recorder.refuse(e);
    }
    return json(recorder.answer());
  }

  private static void listen(TestNG testng, Recorder recorder) throws ReflectiveOperationException {
    try {
      TestNG.class.getMethod("addListener", ITestNGListener.class).invoke(testng, recorder);
    } catch (NoSuchMethodException e) {
      TestNG.class.getMethod("addListener", Object.class).invoke(testng, recorder);
    }
  }

  private static List<String> concreteClasses(Path root, String folder)
      throws IOException, ClassNotFoundException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root.resolve(folder))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".class")).toList()) {
        String name =
            root.relativize(file).toString().replaceAll("\\.class$", "").replace(File.separator, ".");
        if (name.endsWith("-info")) continue;
        Class<?> c = Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        if (!Modifier.isAbstract(c.getModifiers()) && c.getCanonicalName() != null) names.add(name);
      }
    }
    names.sort(null);
    return names;
  }

  private static XmlSuite suiteOf(List<String> classNames) throws ReflectiveOperationException {
    XmlSuite suite = new XmlSuite();
    List<XmlClass> classes = new XmlTest(suite).getXmlClasses();
    var index = XmlClass.class.getDeclaredField("m_index");
    index.setAccessible(true);
    for (String name : classNames) {
      XmlClass listed = new XmlClass(name);
      index.set(listed, classes.size());
      classes.add(listed);
    }
    return suite;
  }

  private static String id(ITestNGMethod m) {
    return m.getTestClass().getRealClass().getName() + "::" + m.getMethodName();
  }

  /** Looks past the copy that the compiler makes of a method whose class is not public. */
  private static Class<?> writtenIn(ITestNGMethod m) {
    Class<?> c = m.getRealClass();
    int count = m.getConstructorOrMethod().getParameterTypes().length;
    while (Stream.of(c.getDeclaredMethods())
        .filter(own -> !own.isBridge() && own.getParameterCount() == count)
        .noneMatch(own -> own.getName().equals(m.getMethodName()))) {
      c = c.getSuperclass();
    }
    return c;
  }

  /** What m's declarations match. Like TestNG's own sort, it tries m's own instance first. */
  private static List<ITestNGMethod> prerequisites(ITestNGMethod m, ITestNGMethod[] all) {
    List<ITestNGMethod> others = Stream.of(all).filter(o -> o != m).toList();
    List<ITestNGMethod> own =
        others.stream().filter(o -> o.getTestClass() == m.getTestClass()).toList();
    List<ITestNGMethod> result = new ArrayList<>();
    for (String target : m.getMethodsDependedUpon()) {
      List<ITestNGMethod> found = match(m, target, own);
      result.addAll(found.isEmpty() ? match(m, target, others) : found);
    }
    for (String group : m.getGroupsDependedUpon()) {
      for (ITestNGMethod member : all) {
        if (Stream.of(member.getGroups()).anyMatch(name -> name.matches(group))) result.add(member);
      }
    }
    return result;
  }

  /** Runs TestNG's matcher on a view of m that has this one dependsOnMethods entry. */
  private static List<ITestNGMethod> match(ITestNGMethod m, String target, List<ITestNGMethod> in) {
    ITestNGMethod view =
        (ITestNGMethod)
            Proxy.newProxyInstance(
                ITestNGMethod.class.getClassLoader(),
                new Class<?>[] {ITestNGMethod.class},
                (proxy, method, args) ->
                    switch (method.getName()) {
                      case "getMethodsDependedUpon" -> new String[] {target};
                      case "ignoreMissingDependencies" -> true;
                      default -> method.invoke(m, args);
                    });
    ITestNGMethod[] found;
    try {
      var matcher =
          MethodHelper.class.getDeclaredMethod(
              "findDependedUponMethods", ITestNGMethod.class, ITestNGMethod[].class);
      matcher.setAccessible(true); // it is protected in TestNG 6
      found = (ITestNGMethod[]) matcher.invoke(null, view, in.toArray(ITestNGMethod[]::new));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    // The matcher cannot see methods of nested classes; the scheduler finds them by exact name.
    return found.length > 0
        ? List.of(found)
        : in.stream().filter(o -> target.equals(o.getRealClass().getName() + "." + o.getMethodName())).toList();
  }

  private static final class Recorder extends TestListenerAdapter
      implements IInvokedMethodListener {
    private final List<String> lifecycle = new ArrayList<>();
    private final Set<String> order = new LinkedHashSet<>();
    private final Map<String, Class<?>> declaringClass = new TreeMap<>();
    private final Set<List<String>> edges =
        new TreeSet<>(Comparator.comparing((List<String> e) -> e.get(0)).thenComparing(e -> e.get(1)));
    private String message;
    private IInvokedMethod last;

    @Override
    public synchronized void beforeInvocation(IInvokedMethod invoked, ITestResult result) {
      if (invoked == last) return; // TestNG 6.8 calls its listeners twice
      last = invoked;
      ITestNGMethod m = invoked.getTestMethod();
      lifecycle.add(id(m));
      if (invoked.isTestMethod()) {
        order.add(id(m));
        declaringClass.merge(id(m), writtenIn(m), (a, b) -> a.isAssignableFrom(b) ? b : a);
      }
    }

    @Override
    public void onTestFailure(ITestResult result) {
      refuseIfFromTestNg(result.getThrowable());
    }

    @Override
    public void onTestSkipped(ITestResult result) {
      refuseIfFromTestNg(result.getThrowable());
    }

    @Override
    public void onConfigurationFailure(ITestResult result) {
      refuseIfFromTestNg(result.getThrowable());
    }

    // TestNG 6 has no default for this.
    @Override
    public void afterInvocation(IInvokedMethod invoked, ITestResult result) {}

    @Override
    public synchronized void onFinish(ITestContext context) {
      ITestNGMethod[] all = context.getAllTestMethods();
      for (ITestNGMethod m : all) {
        // An overload that is never called shares the id of one that is, but lends it no dependencies.
        if (m.getInvocationCount() == 0 && order.contains(id(m))) continue;
        for (ITestNGMethod before : prerequisites(m, all)) {
          if (!id(before).equals(id(m))) edges.add(List.of(id(before), id(m)));
        }
      }
    }

    private void refuseIfFromTestNg(Throwable t) {
      if (t instanceof org.testng.TestNGException) refuse(t);
    }

    synchronized void refuse(Throwable t) {
      if (message != null) return;
      message = t.toString();
      // Before 6.9, a dependency that cannot be scheduled ends in this exception.
      if (t instanceof NullPointerException && t.getStackTrace().length > 0) message += " at " + t.getStackTrace()[0];
      for (Throwable c = t.getCause(); c != null; c = c.getCause()) message += " <- " + c;
    }

    /** A long cycle through groups raises nothing: its tests are silently left out of the run. */
    private Set<String> stalled() {
      List<List<String>> left = new ArrayList<>(edges);
      left.removeIf(e -> order.contains(e.get(1)));
      while (true) {
        Set<String> waiting = left.stream().map(e -> e.get(1)).collect(Collectors.toSet());
        if (!left.removeIf(e -> !waiting.contains(e.get(0)))) return new TreeSet<>(waiting);
      }
    }

    synchronized Map<String, Object> answer() {
      if (message == null && !stalled().isEmpty()) message = "never became free: " + stalled();
      Map<String, Object> answer = new LinkedHashMap<>();
      answer.put("tests", declaringClass.keySet());
      answer.put("declaringClass", declaringClass);
      answer.put("edges", edges.stream().filter(order::containsAll).toList());
      answer.put("order", order);
      answer.put("lifecycle", lifecycle);
      if (message != null) {
        Stream<String[]> known = Stream.of(ERRORS).filter(e -> message.contains(e[0]));
        answer.put("error", known.map(e -> e[1]).findFirst().orElse("other"));
        answer.put("message", message);
      }
      return answer;
    }
  }

  private static String json(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .map(e -> json(e.getKey()) + ":" + json(e.getValue()))
          .collect(Collectors.joining(",", "{", "}"));
    }
    if (value instanceof Collection<?> items) {
      return items.stream().map(Oracle::json).collect(Collectors.joining(",", "[", "]"));
    }
    StringBuilder text = new StringBuilder("\"");
    for (char c : (value instanceof Class<?> k ? k.getName() : value.toString()).toCharArray()) {
      boolean plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      text.append(plain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
    }
    return text.append('"').toString();
  }
}
