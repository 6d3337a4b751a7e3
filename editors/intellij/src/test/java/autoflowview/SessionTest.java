package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;

import autoflowview.client.Json;
import autoflowview.client.Settings;
import autoflowview.client.Span;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.testng.annotations.AfterMethod;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** The client against the real core, on the example project. */
public final class SessionTest {
  private static final String FAILED_STEP = "\"state\":\"failed\"";

  private Path root;
  private Path checkout;
  private Path catalog;
  private FakeIde ide;
  private Set<ProcessHandle> otherProcesses;

  @BeforeMethod
  void openTheProject() throws IOException {
    root = Sample.copyOf(Sample.REPOSITORY.resolve("examples/checkout"));
    checkout = root.resolve("src/test/java/shop/CheckoutTest.java");
    catalog = root.resolve("src/test/java/shop/CatalogTest.java");
    otherProcesses = ProcessHandle.current().children().collect(Collectors.toSet());
    ide = new FakeIde(HeadlessPsi.of(root));
  }

  @AfterMethod
  void closeTheProject() {
    ide.close();
  }

  @Test
  public void nothingWaitsForIndexingButTheFlow() throws InterruptedException {
    assertTrue(ide.openPanel().contains("autoFlowView"));
    ide.indexing = new CompletableFuture<>();
    ide.putCaret(checkout, "void pay");
    ide.session.show(List.of(checkout));
    ide.nextMessage("loading");
    ide.send("type", "ready");
    ide.nextMessage("loading");
    ide.indexing.complete(null);
    assertTrue(ide.nextData().contains("shop.CheckoutTest"));
    assertEquals(ide.nextMessage("reveal").get("className").getAsString(), "shop.CheckoutTest");
  }

  @Test
  public void aPanelWithNoFlowTakesTheCurrentFile() throws InterruptedException {
    ide.openPanel();
    ide.putCaret(catalog, "class CatalogTest");
    ide.send("type", "refresh");
    assertTrue(ide.nextData().contains("\"title\":\"CatalogTest.java\""));
  }

  @Test
  public void aReloadedPageGetsItsStateAndDataBack() throws InterruptedException {
    String data = ide.show(checkout);
    ide.send("type", "saveState", "state", Json.object("zoom", 2));
    ide.send("type", "ready");
    assertEquals(ide.nextMessage("restore").get("state").toString(), "{\"zoom\":2}");
    assertEquals(ide.nextData(), data);
  }

  @Test
  public void aCardOpensItsStepInTheTextAsItIsNow() throws InterruptedException, IOException {
    ide.show(checkout);
    String text = Files.readString(checkout);
    int line = (int) text.substring(0, text.indexOf("void pay")).lines().count();
    Object[] click = {"type", "openSource", "file", root.relativize(checkout).toString(),
        "span", new Span(line, 3, line, 6), "takesFocus", true,
        "anchor", Json.object("className", "shop.CheckoutTest", "method", "pay", "line", line)};
    ide.unsaved = Map.of(checkout, "\n".repeat(5) + text);
    ide.send(click);
    assertEquals(ide.next(FakeIde.Opened.class),
        new FakeIde.Opened(checkout, new Span(line + 5, 3, line + 5, 6), true));

    ide.unsaved = Map.of(checkout, text.replace("void pay", "void settle"));
    ide.send(click);
    assertEquals(ide.next(FakeIde.Warning.class).message(), "CheckoutTest no longer has a method pay");
  }

  @Test
  public void theFlowsOfADeletedFileAreDropped() throws InterruptedException, IOException {
    ide.show(catalog);
    Files.delete(catalog);
    ide.session.noteEdit();
    assertTrue(ide.nextMessage("error").get("dropsFlows").getAsBoolean());
    ide.session.show(List.of(checkout));
    assertTrue(ide.nextData().contains("\"title\":\"CheckoutTest.java\""));
  }

  @Test
  public void refreshReadsNewerReports() throws InterruptedException, IOException {
    ide.show(checkout);
    ide.session.overlayResults();
    assertTrue(ide.nextData().contains(FAILED_STEP));
    Files.move(root.resolve("target/surefire-reports"), root.resolve("kept"));
    ide.send("type", "refresh");
    assertFalse(ide.nextData().contains(FAILED_STEP));
  }

  @Test
  public void theLastRunStaysOverEditsUntilItIsCleared() throws InterruptedException {
    String plain = ide.show(checkout);
    ide.send("type", "overlayResults");
    assertTrue(ide.nextData().contains(FAILED_STEP));
    ide.session.noteEdit();
    assertTrue(ide.nextData().contains(FAILED_STEP));
    assertTrue(ide.session.hasOverlay());
    ide.send("type", "clearResults");
    assertEquals(ide.nextData(), plain);
    assertFalse(ide.session.hasOverlay());
  }

  @Test
  public void runsOfTheIdesOwnRunnerAreOverlaid() throws InterruptedException, IOException {
    ide.show(checkout);
    ide.testHistory = Files.createTempDirectory("testHistory");
    Files.writeString(ide.testHistory.resolve("pay - 2027.01.04 at 12h 00m 00s.xml"),
        "<testrun><test locationUrl='java:test://shop.CheckoutTest/pay' status='error'>"
            + "<output type='stderr'>shop.CardException: from the gutter</output></test></testrun>");
    ide.session.overlayResults();
    assertTrue(ide.nextData().contains("from the gutter"));
  }

  @Test
  public void reportGlobsReplaceTheDefaults() throws InterruptedException, IOException {
    ide.show(checkout);
    Files.move(root.resolve("target/surefire-reports"), root.resolve("kept"));
    ide.session.overlayResults();
    assertFalse(ide.nextData().contains(FAILED_STEP));
    ide.settings = Settings.of(false, 0, "\n kept/*.xml \r\n", "");
    ide.session.overlayResults();
    assertTrue(ide.nextData().contains(FAILED_STEP));
    ide.send("type", "runStep", "selector", "shop.CheckoutTest::pay");
    assertTrue(String.join(" ", ide.next(FakeIde.Build.class).command()).contains("--reports kept/*.xml"));
  }

  @Test
  public void buildArgumentsReachTheCoreAndTheRunOnlyInATrustedProject() throws InterruptedException {
    // The example's suite file runs all other tests, but not CatalogTest.search.
    String leftOut = "the build skips its tests";
    assertFalse(ide.show(catalog).contains(leftOut));
    ide.isTrusted = false;
    ide.settings = Settings.of(false, 0, "", "-DskipTests\n -Dshop=a b \n");
    ide.session.noteEdit();
    assertFalse(ide.nextData().contains(leftOut));

    ide.isTrusted = true;
    ide.session.noteEdit();
    assertTrue(ide.nextData().contains(leftOut));
    ide.send("type", "runStep", "selector", "shop.CatalogTest::search");
    assertTrue(String.join("|", ide.next(FakeIde.Build.class).command()).endsWith("|--|-DskipTests|-Dshop=a b"));
  }

  @Test
  public void anUnsavedSuiteCountsUntilItIsDropped() throws InterruptedException, IOException {
    Path suite = root.resolve("testng.xml");
    String saved = ide.show(suite);
    ide.unsaved = Map.of(suite, Files.readString(suite).replace("shop.CatalogTest", "shop.Vanished"));
    ide.session.noteEdit();
    assertTrue(ide.nextData().contains("shop.Vanished"));
    ide.unsaved = Map.of();
    ide.send("type", "refresh");
    assertEquals(ide.nextData(), saved);
  }

  @Test
  public void editsAreReadOnceAndOnlyForAVisiblePanel() throws InterruptedException {
    ide.show(checkout);
    ide.session.setVisible(false);
    ide.session.noteEdit();
    Thread.sleep(600);
    assertEquals(ide.reads.get(), 1);
    ide.session.setVisible(true);
    ide.session.noteEdit();
    ide.nextData();
    assertEquals(ide.reads.get(), 2);
  }

  @Test
  public void theEditorIsFollowedOnlyIfAskedAndNotAfterAClick() throws InterruptedException {
    assertEquals(Settings.DEFAULTS, new Settings(false, 450, List.of(), List.of()));
    ide.settings = Settings.of(false, 0, "", "");
    String first = ide.show(checkout);
    ide.putCaret(catalog, "package");
    ide.session.refresh();
    assertEquals(ide.nextData(), first);

    ide.settings = Settings.of(true, 0, "", "");
    ide.send("type", "openSource", "file", root.relativize(catalog).toString(), "span", new Span(1, 1, 1, 8),
        "takesFocus", false);
    ide.putCaret(catalog, "package");
    ide.session.refresh();
    assertEquals(ide.nextData(), first);

    ide.putCaret(catalog, "class CatalogTest");
    assertEquals(ide.nextMessage("data").getAsJsonObject("data").get("title").getAsString(), "CatalogTest.java");
    assertEquals(ide.nextMessage("reveal").get("className").getAsString(), "shop.CatalogTest");
  }

  @Test
  public void aStepRunsOnlyInATrustedProjectAndOldReportsAreNotItsResult() throws InterruptedException, IOException {
    for (String report : root.resolve("target/surefire-reports").toFile().list()) {
      Files.setLastModifiedTime(root.resolve("target/surefire-reports").resolve(report), FileTime.fromMillis(1000));
    }
    ide.show(checkout);
    ide.isTrusted = false;
    ide.send("type", "runStep", "selector", "shop.CheckoutTest::pay", "module", ".");
    assertTrue(ide.next(FakeIde.Warning.class).message().contains("Trust the project first"));

    ide.isTrusted = true;
    ide.send("type", "runStep", "selector", "shop.CheckoutTest::pay", "module", ".");
    FakeIde.Build build = ide.next(FakeIde.Build.class);
    assertEquals(build.command().subList(0, 3), List.of(Sample.BINARY.toString(), "run", "--declarations"));
    assertTrue(build.command().contains("shop.CheckoutTest::pay"));
    assertEquals(build.folder(), root);
    build.finish().run();
    assertFalse(ide.nextData().contains(FAILED_STEP));
    assertTrue(ide.session.hasOverlay());
    assertFalse(Files.exists(Path.of(build.command().get(3))));
  }

  @Test
  public void anExportIsWrittenWhereTheUserChooses() throws InterruptedException, IOException {
    ide.show(checkout);
    ide.send("type", "export", "format", "mermaid", "selector", "shop.CheckoutTest");
    FakeIde.SaveDialog dialog = ide.next(FakeIde.SaveDialog.class);
    assertEquals(dialog.suggestedName(), "CheckoutTest.mmd");
    dialog.choose().accept(root.resolve("flow.mmd"));
    dialog.choose().accept(root.resolve("no folder/flow.mmd"));
    assertTrue(ide.next(FakeIde.Warning.class).message().contains("no folder"));
    assertTrue(Files.readString(root.resolve("flow.mmd")).contains("flowchart"));
  }

  @Test
  public void withoutAPanelThePageOpensInTheBrowser() throws InterruptedException, IOException {
    ide.session.show(List.of(checkout));
    Path page = ide.next(FakeIde.Browsed.class).page();
    assertTrue(Files.readString(page).contains("shop.CheckoutTest"));
    ide.close();
    assertFalse(Files.exists(page));
  }

  @Test
  public void theCoresMessageReachesThePanel() throws InterruptedException {
    ide.openPanel();
    ide.session.show(List.of(root.resolve("Gone.java")));
    JsonObject error = ide.nextMessage("error");
    assertTrue(error.get("message").getAsString().contains("Gone.java"), error.toString());
  }

  @Test(timeOut = 60_000)
  public void theCoreStartsAgainWithTheResultsIfItDiesAndEndsWithTheProject() throws InterruptedException {
    ide.show(checkout);
    ide.session.overlayResults();
    String data = ide.nextData();
    ProcessHandle first = core();
    first.destroyForcibly();
    first.onExit().join();
    ide.session.noteEdit();
    assertEquals(ide.nextData(), data);
    ProcessHandle second = core();
    ide.close();
    assertFalse(second.onExit().join().isAlive());
  }

  private ProcessHandle core() {
    return ProcessHandle.current().children().filter(it -> !otherProcesses.contains(it)).findAny().orElseThrow();
  }
}
