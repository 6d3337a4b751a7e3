package autoflowview;

import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertNotNull;

import autoflowview.client.Caret;
import autoflowview.client.Core;
import autoflowview.client.Host;
import autoflowview.client.Json;
import autoflowview.client.Panel;
import autoflowview.client.Session;
import autoflowview.client.Settings;
import autoflowview.client.Span;
import autoflowview.client.Wanted;
import autoflowview.psi.Carets;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.intellij.psi.PsiFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Takes the place of the glue around a real session, core and PSI, and records what the user would see. */
final class FakeIde implements Host, AutoCloseable {
  record Shell(String html) {}

  record Opened(Path file, Span span, boolean takesFocus) {}

  record Browsed(Path page) {}

  record Warning(String message) {}

  record SaveDialog(String suggestedName, Consumer<Path> choose) {}

  record Build(List<String> command, Path folder, Runnable finish) {}

  record Stop() {}

  record Debugger(int port) {}

  final Session session;
  final AtomicInteger reads = new AtomicInteger();
  volatile CompletableFuture<Void> indexing = CompletableFuture.completedFuture(null);
  volatile Settings settings = Settings.DEFAULTS;
  volatile Path testHistory = Path.of("no history").toAbsolutePath();
  volatile Map<Path, String> unsaved = Map.of();
  volatile boolean isTrusted = true;

  private final HeadlessPsi psi;
  private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
  private final Panel panel = new Panel(script -> events.add(messageIn(script)));
  private volatile Optional<Caret> caret = Optional.empty();

  FakeIde(HeadlessPsi psi) {
    this(psi, () -> Sample.BINARY);
  }

  FakeIde(HeadlessPsi psi, Core.Finder finder) {
    this.psi = psi;
    this.session = new Session(finder, this);
  }

  /** Returns the page. */
  String openPanel() throws InterruptedException {
    session.attach(panel, html -> events.add(new Shell(html)));
    String html = next(Shell.class).html();
    send("type", "ready");
    nextMessage("error");
    session.setVisible(true);
    return html;
  }

  /** Opens the panel on a file, and returns its data. */
  String show(Path path) throws InterruptedException {
    openPanel();
    session.show(List.of(path));
    return nextData();
  }

  String nextData() throws InterruptedException {
    return nextMessage("data").get("data").toString();
  }

  /** As the panel. */
  void send(Object... keysAndValues) {
    session.receive(panel, Json.object(keysAndValues).toString());
  }

  void putCaret(Path path, String atText) {
    PsiFile file = psi.fileAt(path);
    caret = Carets.at(file, file.getText().indexOf(atText));
    session.noteCaretMove();
  }

  <T> T next(Class<T> kind) throws InterruptedException {
    return kind.cast(next(kind::isInstance));
  }

  JsonObject nextMessage(String type) throws InterruptedException {
    return (JsonObject) next(event -> event instanceof JsonObject message && isOfType(message, type));
  }

  /** Passes over other events, but not over a failure. */
  private Object next(Predicate<Object> isWanted) throws InterruptedException {
    while (true) {
      Object event = events.poll(60, TimeUnit.SECONDS);
      assertNotNull(event, "nothing happened");
      if (isWanted.test(event)) {
        return event;
      }
      assertFalse(event instanceof Warning || event instanceof JsonObject message && isOfType(message, "error"),
          event.toString());
    }
  }

  private static boolean isOfType(JsonObject message, String type) {
    return message.get("type").getAsString().equals(type);
  }

  private static JsonObject messageIn(String script) {
    String literal = script.substring(script.indexOf('"'), script.lastIndexOf('"') + 1);
    return JsonParser.parseString(JsonParser.parseString(literal).getAsString()).getAsJsonObject();
  }

  @Override
  public Optional<JsonObject> declare(Wanted wanted) {
    indexing.join();
    reads.incrementAndGet();
    return psi.declare(wanted);
  }

  @Override
  public Map<Path, String> unsavedFiles() {
    return unsaved;
  }

  @Override
  public Optional<Caret> caret() {
    return caret;
  }

  @Override
  public void openSource(Path file, Span span, boolean takesFocus) {
    events.add(new Opened(file, span, takesFocus));
  }

  @Override
  public void openInBrowser(Path page) {
    events.add(new Browsed(page));
  }

  @Override
  public void chooseExportFile(String suggestedName, Consumer<Path> chosen) {
    events.add(new SaveDialog(suggestedName, chosen));
  }

  @Override
  public boolean isTrusted() {
    return isTrusted;
  }

  @Override
  public Runnable run(String title, List<String> command, Path folder, Runnable afterwards) {
    events.add(new Build(command, folder, afterwards));
    return () -> events.add(new Stop());
  }

  @Override
  public void attachDebugger(String title, int port) {
    events.add(new Debugger(port));
  }

  @Override
  public void warn(String message) {
    events.add(new Warning(message));
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public Path testHistory() {
    return testHistory;
  }

  @Override
  public void close() {
    session.close();
  }
}
