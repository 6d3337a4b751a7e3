package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;

import autoflowview.client.Core;
import autoflowview.client.CoreException;
import autoflowview.client.Json;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** A base class, a data provider and group constants that exist only in a jar. */
public final class JarTest {
  private static final String LIBRARY = """
      //- Groups.java
      package kit;
      public interface Groups { String PREFIX = "kit."; String LOGIN = PREFIX + "login"; }
      //- Rows.java
      package kit;
      public class Rows { @org.testng.annotations.DataProvider public static Object[][] cards() { return null; } }
      //- Base.java
      package kit;
      import org.testng.annotations.*;
      public abstract class Base {
        @BeforeClass public void openBrowser(org.testng.ITestContext context) {}
        @Test(priority = -2) public void visit() {}
        @Test(dependsOnMethods = "visit", groups = Groups.LOGIN, expectedExceptions = Error.class)
        public void signIn() {}
      }
      //- SmokeTest.java
      package kit;
      public class SmokeTest extends Base {}
      """;

  private static final String PROJECT = """
      //- pom.xml
      <project><artifactId>shop</artifactId></project>
      //- src/test/java/shop/PayTest.java
      package shop;
      import org.testng.annotations.Test;
      public class PayTest extends kit.Base {
        @Test(dependsOnGroups = kit.Groups.LOGIN, groups = kit.Groups.PREFIX + "pay",
            dataProvider = "cards", dataProviderClass = kit.Rows.class)
        public void pay(String card) {}
      }
      //- quiet/pom.xml
      <project><artifactId>quiet</artifactId></project>
      //- quiet/QuietTest.java
      public class QuietTest extends kit.Base {}
      //- testng.xml
      <suite name="s"><test name="t"><classes><class name="kit.SmokeTest"/></classes></test></suite>
      """;

  private Path root;
  private Path payTest;
  private HeadlessPsi psi;
  private Core core;

  @BeforeClass
  void buildTheJar() throws IOException {
    Path library = Sample.of(LIBRARY);
    String classes = library.resolve("classes").toString();
    List<String> arguments = new ArrayList<>(List.of("-cp", System.getProperty("afv.frameworks"), "-d", classes));
    List.of("Groups", "Rows", "Base", "SmokeTest").forEach(name -> arguments.add(library + "/" + name + ".java"));
    runTool("javac", arguments.toArray(String[]::new));
    runTool("jar", "cf", library + "/kit-1.0.jar", "-C", classes, ".");
    root = Sample.of(PROJECT);
    payTest = root.resolve("src/test/java/shop/PayTest.java");
    psi = HeadlessPsi.of(root, library.resolve("kit-1.0.jar"));
    core = new Core(() -> Sample.BINARY, psi);
  }

  @AfterClass
  void endTheCore() {
    core.close();
  }

  @Test
  public void theFlowIsCompleteWhereTheParsersIsNot() throws CoreException {
    JsonObject target = core.target(List.of(payTest));
    JsonObject json = Views.json(core, target);
    JsonObject scope = scopeOf(json);
    assertEquals(Views.texts(scope.get("lifecycle"), null),
        List.of("shop.PayTest::openBrowser", "shop.PayTest::visit", "shop.PayTest::signIn", "shop.PayTest::pay"));
    assertEquals(scope.get("groupDependencies").toString(), JsonParser.parseString(
        "[{group: 'kit.login', members: ['shop.PayTest::signIn'], dependents: ['shop.PayTest::pay']}]").toString());
    assertEquals(Views.texts(nodeOf(scope, "shop.PayTest::pay").get("groups"), null), List.of("kit.pay"));
    assertEquals(nodeOf(scope, "shop.PayTest::visit").get("priority").getAsInt(), -2);
    assertTrue(scope.get("orderIsCertain").getAsBoolean());
    assertEquals(json.get("diagnostics").toString(), "[]");

    JsonObject parsed = scopeOf(Views.json(core, Json.object("uris", target.get("uris"))));
    assertFalse(Views.texts(parsed.get("nodes"), "id").contains("shop.PayTest::signIn"));
  }

  @Test
  public void aStepNamesItsJarInJsonAndPanel() throws CoreException {
    JsonObject target = core.target(List.of(payTest));
    assertEquals(nodeOf(scopeOf(Views.json(core, target)), "shop.PayTest::signIn").get("library").getAsString(),
        "kit-1.0.jar");
    assertTrue(core.request("flows", target).toString().contains("\"library\":\"kit-1.0.jar\""));
  }

  @Test
  public void aFileThatNeverNamesTestNgInheritsTests() throws CoreException {
    assertEquals(orderOf("quiet/QuietTest.java"), List.of("QuietTest::visit", "QuietTest::signIn"));
  }

  @Test
  public void aSuiteMayNameAClassInTheJar() throws CoreException {
    assertEquals(orderOf("testng.xml"), List.of("kit.SmokeTest::visit", "kit.SmokeTest::signIn"));
  }

  @Test
  public void aRunTakesThePrerequisitesFromTheJar() throws IOException, InterruptedException {
    try (FakeIde ide = new FakeIde(psi)) {
      ide.putCaret(payTest, "String card");
      ide.session.runAtCaret(false);
      FakeIde.Build build = ide.next(FakeIde.Build.class);
      List<String> dryRun = new ArrayList<>(build.command());
      dryRun.addAll(2, List.of("--dry-run", "--format", "json"));
      String plan = outputOf(dryRun, build.folder());
      List<String> tests = Views.texts(JsonParser.parseString(plan).getAsJsonObject().get("tests"), null);
      assertEquals(tests.stream().sorted().toList(),
          List.of("shop.PayTest::pay", "shop.PayTest::signIn", "shop.PayTest::visit"), plan);
    }
  }

  private List<String> orderOf(String path) throws CoreException {
    return Views.texts(scopeOf(Views.json(core, core.target(List.of(root.resolve(path))))).get("order"), null);
  }

  private static JsonObject scopeOf(JsonObject json) {
    return json.getAsJsonArray("scopes").get(0).getAsJsonObject();
  }

  private static JsonObject nodeOf(JsonObject scope, String id) {
    return scope.getAsJsonArray("nodes").get(Views.texts(scope.get("nodes"), "id").indexOf(id)).getAsJsonObject();
  }

  private static String outputOf(List<String> command, Path folder) throws IOException {
    Process process = new ProcessBuilder(command).directory(folder.toFile())
        .redirectError(ProcessBuilder.Redirect.INHERIT).start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private static void runTool(String name, String... arguments) {
    assertEquals(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments), 0);
  }
}
