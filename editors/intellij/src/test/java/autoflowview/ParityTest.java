package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;

import autoflowview.client.Core;
import autoflowview.client.CoreException;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** PSI through the core gives what the core's own parser gives. */
public final class ParityTest {
  private static final Path CASES = Sample.REPOSITORY.resolve("tests/data/conformance");

  private static final String CORNERS = """
      //- src/shop/package-info.java
      @org.testng.annotations.Ignore
      package shop;
      //- src/shop/old/OldTest.java
      package shop.old;
      public class OldTest { @org.testng.annotations.Test public void ignoredByParentPackage() {} }
      //- src/pay/Base.java
      package pay;
      import org.testng.annotations.*;
      public abstract class Base<T extends Comparable<T>> {
        protected static final String GROUP = "pay" + '-' + (1 << 2);
        @DataProvider public Object[][] rows() { return null; }
        /** Not part of the header. */
        @Test(dataProvider = "rows", groups = GROUP) public void check(T value) throws Exception {}
        @BeforeClass public void open() {}
      }
      //- src/pay/PayTest.java
      package pay;
      import org.testng.annotations.*;
      public class PayTest extends Base<String> implements org.testng.ITest {
      \t/* 😀 é */ @Test(dataProvider = "rows", priority = -'a') @Override public void check(String value) {}
        @BeforeClass @Override public void open() { Runnable later = () -> super.open(); super.toString(); }
        public <X> @Test(dependsOnMethods = /* 😀 */ "chek", dependsOnGroups = {}) void late() {}
        @Test(dependsOnGroups = GROUP, groups = Missing.GROUP, expectedExceptions = java.io.IOException.class)
        public void injected(org.testng.ITestContext context, int[]... more) {}
        public String getTestName() { return ""; }
        public record Row(int id) { public Row {} @Test public void inRecord() {} }
        public static class Inner extends lost.Base { @Test(enabled = !true) public void off() {} }
      }
      """;

  private static final String JUPITER = """
      //- src/unit/Step.java
      package unit;
      @org.junit.jupiter.api.Test @org.junit.jupiter.api.Tag("step") public @interface Step {}
      //- src/unit/CartTest.java
      package unit;
      import org.junit.jupiter.api.*;
      @TestMethodOrder(MethodOrderer.OrderAnnotation.class) @TestInstance(TestInstance.Lifecycle.PER_CLASS)
      class CartTest {
        @BeforeAll void open() {}
        @Step @Order(1 + 1) void last() {}
        @Test @Order(1) @DisplayName("First") void first() {}
        @Test @Order(3) @Tags({@Tag("a"), @Tag("b")}) @Tag("c") void tagged() {}
        @Test @Order(4) @Tags(@Tag("d")) void taggedOnce() {}
        @Nested class Empty { @Test @Disabled("later") void none() {} }
      }
      """;

  @DataProvider
  Object[] cases() {
    return CASES.toFile().list((folder, name) -> Files.exists(CASES.resolve(name).resolve("expected.json")));
  }

  @Test(dataProvider = "cases")
  public void onEachConformanceCase(String name) throws IOException, CoreException {
    Path root = Sample.copyOf(CASES.resolve(name));
    JsonObject expected = JsonParser.parseString(Files.readString(root.resolve("expected.json"))).getAsJsonObject();
    if ("factory-method".equals(name)) {
      assertOnlyDoubtsDiffer(root, Views.texts(expected.get("input"), null));
      return;
    }
    // PSI cannot read an escape such as this case's `@`, so the extractor must leave it to the parser.
    assertParity(root, Views.texts(expected.get("input"), null), !"syntax-unicode".equals(name));
  }

  @Test
  public void theCasesAreThere() {
    assertTrue(cases().length >= 130);
  }

  @Test
  public void onTheExampleAsFileFolderBaseClassAndSuite() throws IOException, CoreException {
    Path root = Sample.copyOf(Sample.REPOSITORY.resolve("examples/checkout"));
    for (String path : List.of("src/test/java/shop/RefundTest.java", "src", "src/test/java/shop/StorefrontBase.java",
        "testng.xml")) {
      assertParity(root, List.of(path));
    }
  }

  @Test
  public void inTheCornersOfJava() throws IOException, CoreException {
    assertParity(Sample.of(CORNERS), List.of("."));
  }

  @Test
  public void withWindowsLineEndsAndAByteOrderMark() throws IOException, CoreException {
    assertParity(Sample.of(CORNERS.replace("package pay", "\uFEFFpackage pay").replace("\n", "\r\n")), List.of("."));
  }

  @Test
  public void onJupiter() throws IOException, CoreException {
    assertParity(Sample.of(JUPITER), List.of("."));
  }

  @Test
  public void theComparisonNoticesADifference() throws IOException, CoreException {
    Path root = Sample.of(JUPITER);
    try (Core core = new Core(() -> Sample.BINARY, HeadlessPsi.of(root))) {
      String changed = core.target(List.of(root)).toString().replace("\"First\"", "\"Other\"");
      assertFalse(Views.differencesFromParser(core, JsonParser.parseString(changed).getAsJsonObject()).isEmpty());
    }
  }

  /** The extractor reads no method's body, so the core cannot tell what a factory makes, and its doubt says less. */
  private static void assertOnlyDoubtsDiffer(Path root, List<String> paths) throws CoreException {
    try (Core core = new Core(() -> Sample.BINARY, HeadlessPsi.of(root))) {
      JsonObject target = core.target(paths.stream().map(path -> root.resolve(path).normalize()).toList());
      List<String> differences = Views.differencesFromParser(core, target);
      assertTrue(differences.stream().allMatch(line -> line.contains(".orderDoubts[0]: PSI")), differences.toString());
    }
  }

  private static void assertParity(Path root, List<String> paths) throws CoreException {
    assertParity(root, paths, true);
  }

  private static void assertParity(Path root, List<String> paths, boolean isReadByPsi) throws CoreException {
    try (Core core = new Core(() -> Sample.BINARY, HeadlessPsi.of(root))) {
      JsonObject target = core.target(paths.stream().map(path -> root.resolve(path).normalize()).toList());
      assertEquals(target.has("declarations"), isReadByPsi);
      List<String> differences = Views.differencesFromParser(core, target);
      assertTrue(differences.isEmpty(), String.join("\n", differences));
    }
  }
}
