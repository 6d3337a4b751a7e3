package autoflowview;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;

import com.google.gson.JsonObject;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.testng.annotations.AfterMethod;
import org.testng.annotations.BeforeMethod;
import org.testng.annotations.Test;

/** Runs that are started from the panel, on the example project. */
public final class RunTest {
  private static final String PAY = "shop.CheckoutTest::pay";

  private Path root;
  private FakeIde ide;

  @BeforeMethod
  void showTheFlow() throws IOException, InterruptedException {
    root = Sample.copyOf(Sample.REPOSITORY.resolve("examples/checkout"));
    ide = new FakeIde(HeadlessPsi.of(root));
    ide.show(root.resolve("src/test/java/shop/CheckoutTest.java"));
  }

  @AfterMethod
  void closeTheProject() {
    ide.close();
  }

  @Test
  public void aRealBuildWaitsForTheDebuggerAndItsStepsReachTheCards()
      throws IOException, InterruptedException, IllegalConnectorArgumentsException {
    ide.send("type", "runStep", "selector", PAY, "module", ".", "debug", true);
    FakeIde.Build build = ide.next(FakeIde.Build.class);
    Process process = new ProcessBuilder(build.command()).directory(build.folder().toFile()).redirectErrorStream(true)
        .redirectOutput(root.resolve("build.log").toFile()).start();
    process.onExit().thenRun(build.finish());
    try {
      assertEquals(ide.nextMessage("runStarted").get("ids").toString(), "[]");
      assertTrue(ide.nextMessage("runStarted").get("ids").toString().contains(PAY));
      int port = ide.nextMessage("waitsForDebugger").get("port").getAsInt();
      assertEquals(ide.next(FakeIde.Debugger.class).port(), port);
      attachAndLetGo(port);
      assertEquals(nextStateOf(PAY), "running");
      assertEquals(nextStateOf(PAY), "fail");
      ide.nextMessage("runEnded");
      assertTrue(ide.nextData().contains("\"state\":\"failed\""));
    } finally {
      process.destroy();
    }
  }

  @Test
  public void oneRunGoesAtATimeAndAReloadedPageCatchesUp() throws IOException, InterruptedException {
    ide.send("type", "runStep", "selector", PAY, "module", ".");
    FakeIde.Build build = ide.next(FakeIde.Build.class);
    Path events = Path.of(build.command().get(build.command().indexOf("--events") + 1));
    String step = "{\"event\":\"step\",\"id\":\"" + PAY + "\",\"state\":";
    Files.writeString(events, step + "\"running\"}\n" + step);
    assertEquals(nextStateOf(PAY), "running");
    ide.send("type", "runStep", "selector", PAY, "module", ".");
    assertEquals(ide.next(FakeIde.Warning.class).message(), "The last run has not ended yet. Stop it first.");
    ide.send("type", "ready");
    ide.nextMessage("runStarted");
    assertEquals(nextStateOf(PAY), "running");

    ide.send("type", "stopRun");
    ide.next(FakeIde.Stop.class);
    Files.writeString(events, "\"skip\"}\n", APPEND);
    build.finish().run();
    assertEquals(nextStateOf(PAY), "skip");
    ide.nextMessage("runEnded");
    ide.nextData();
    assertFalse(Files.exists(events));
    ide.send("type", "runStep", "selector", PAY, "module", ".");
    ide.next(FakeIde.Build.class);
  }

  @Test
  public void aChosenContextIsKeptForRerunningTheFailures() throws InterruptedException {
    ide.send("type", "listContexts", "selector", PAY, "module", ".");
    JsonObject offered = ide.nextMessage("contexts").getAsJsonArray("contexts").get(0).getAsJsonObject();
    String context = "@" + offered.getAsJsonObject("context").get("name").getAsString();
    ide.send("type", "runStep", "selector", PAY, "module", ".", "context", offered.get("context"));
    FakeIde.Build build = ide.next(FakeIde.Build.class);
    assertTrue(build.command().contains(PAY + context), build.command().toString());
    build.finish().run();
    ide.nextData();

    ide.send("type", "rerunFailed", "selectors", List.of("shop.CheckoutTest"), "module", ".");
    List<String> again = ide.next(FakeIde.Build.class).command();
    assertTrue(again.containsAll(List.of("--failed", "shop.CheckoutTest" + context)), again.toString());
  }

  @Test
  public void theChooserOfContextsSaysWhyItHasNone() throws InterruptedException {
    ide.send("type", "listContexts", "selector", "shop.CheckoutTest::gone", "module", ".");
    JsonObject answer = ide.nextMessage("contexts");
    assertEquals(answer.get("contexts").toString(), "[]");
    assertTrue(answer.get("problem").getAsString().contains("gone"));
  }

  private String nextStateOf(String id) throws InterruptedException {
    JsonObject event = ide.nextMessage("runEvent");
    return event.get("id").getAsString().equals(id) ? event.get("state").getAsString() : nextStateOf(id);
  }

  /** With the connector and the address that the glue gives to the IDE's debugger. */
  private static void attachAndLetGo(int port) throws IOException, IllegalConnectorArgumentsException {
    AttachingConnector socket = Bootstrap.virtualMachineManager().attachingConnectors().stream()
        .filter(it -> it.name().equals("com.sun.jdi.SocketAttach")).findAny().orElseThrow();
    Map<String, Connector.Argument> arguments = socket.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(String.valueOf(port));
    socket.attach(arguments).dispose();
  }
}
