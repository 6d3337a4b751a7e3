package autoflowview.testng;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.testng.ITestNGMethod;
import org.testng.xml.XmlTest;

/** The steps that the core wants one test task to keep. src/launch/orders/selection_file.cpp describes the file. */
final class Selection {
  final String eventFile;
  final String jobNumber;
  /** Each is the end of a suite file's path, the name of a test and ids. Empty names stand for any. */
  private final List<String[]> lines = new ArrayList<>();

  Selection() {
    InputStream bytes = Selection.class.getResourceAsStream("/autoflowview-selection.txt");
    try (BufferedReader text = new BufferedReader(new InputStreamReader(bytes, StandardCharsets.UTF_8))) {
      eventFile = text.readLine();
      jobNumber = text.readLine();
      text.lines().forEach(line -> lines.add(line.split("\t")));
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  static String idOf(ITestNGMethod method) {
    return idOf(method, method.getMethodName());
  }

  static String idOf(ITestNGMethod sibling, String methodName) {
    return sibling.getTestClass().getRealClass().getName() + "::" + methodName;
  }

  static String suiteFileOf(XmlTest test) {
    return Objects.toString(test.getSuite().getFileName(), "").replace('\\', '/');
  }

  /** A shard goes by whole classes, and leaves JUnit's to the filters of the build. */
  boolean isShard() {
    return !lines.isEmpty() && lines.get(0)[0].matches("only|except");
  }

  Set<String> idsIn(XmlTest test, ITestNGMethod[] methods) {
    if (!isShard()) return listedIdsIn(test);
    List<String> line = Arrays.asList(lines.get(0));
    Set<String> classes = new HashSet<>(line.subList(1, line.size()));
    Set<String> ids = new HashSet<>();
    for (ITestNGMethod method : methods) {
      String topLevelClass = idOf(method).split("\\$|::")[0];
      if (classes.contains(topLevelClass) == line.get(0).equals("only")) ids.add(idOf(method));
    }
    return ids;
  }

  private Set<String> listedIdsIn(XmlTest test) {
    String suiteFile = "/" + suiteFileOf(test);
    String name = Objects.toString(test.getName(), "").replaceAll("\\p{Cntrl}", " ");
    Set<String> ids = new HashSet<>();
    for (String[] line : lines) {
      if (!suiteFile.endsWith(line[0]) || !(line[1].isEmpty() || line[1].equals(name))) continue;
      for (int index = 2; index < line.length; index++) ids.add(line[index]);
    }
    return ids;
  }
}
