package autoflowview.client;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All that the plugin does for one project. Any thread may call it, and no call waits. */
public final class Session implements AutoCloseable {
  private static final int EDIT_DELAY_MS = 450;

  private record Place(Path file, int line) {}

  /** A search for reports. {@code notBefore} may be null. */
  private record Scan(List<String> globs, Long notBefore) {}

  private final Host host;
  private final Core core;
  private final Worker worker = new Worker();
  private final Scratch scratch = new Scratch();
  private final StepRunner runner;

  /** Null where there is no embedded browser. */
  private volatile Panel panel;
  private volatile List<Path> shown = List.of();
  private volatile Path root;
  private volatile boolean hasOverlay;
  private volatile boolean isVisible;
  private volatile boolean isStale;
  private volatile Place lastOpened;

  public Session(Core.Finder finder, Host host) {
    this.host = host;
    // The settings come with the project, and build arguments can name files outside it.
    this.core = new Core(finder, host, () -> host.isTrusted() ? host.settings().buildArguments() : List.of());
    this.runner = new StepRunner(core, host, scratch);
  }

  /** Without a panel, flows open as a page in the system's browser. */
  public void attach(Panel newPanel, Consumer<String> loadHtml) {
    worker.submit(host::warn, () -> {
      String html = core.request("panelShell", Json.object()).get("html").getAsString();
      panel = newPanel;
      loadHtml.accept(html);
    });
    // A window that is opened by its button starts on the current file. An action's own target replaces this.
    worker.debounce("show", 0, this::showFailure, this::showCurrentFile);
  }

  public boolean hasFlows() {
    return !shown.isEmpty();
  }

  public boolean hasOverlay() {
    return hasOverlay;
  }

  /** Takes Java files, folders and suite files. */
  public void show(List<Path> paths) {
    worker.debounce("show", 0, this::showFailure, () -> {
      load(paths, null, true);
      host.caret().filter(caret -> paths.contains(caret.file())).ifPresent(this::reveal);
    });
  }

  public void refresh() {
    worker.submit(this::showFailure, hasFlows() ? () -> load(shown, null, true) : this::showCurrentFile);
  }

  public void overlayResults() {
    overlay(null);
  }

  public void clearResults() {
    worker.submit(this::showFailure, () -> {
      hasOverlay = false;
      load(shown, null, true);
    });
  }

  public void runAtCaret() {
    worker.submit(host::warn, () -> {
      Caret caret = host.caret().orElseThrow(() -> new CoreException("Put the caret in a test method or class."));
      if (caret.isInAbstractClass()) {
        throw new CoreException("This class is abstract. Show its flow, and run the step in a class that inherits it.");
      }
      if (panel != null) {
        worker.submit(this::showFailure, () -> goTo(caret));
      } else {
        shown = List.of(caret.file());
      }
      runner.run(List.of(caret.file()), new StepRunner.Choice(caret.selector(), null, null), this::overlay);
    });
  }

  /** Nothing is read for a panel that nobody sees. */
  public void setVisible(boolean visible) {
    isVisible = visible;
    if (visible && isStale) {
      noteEdit();
    }
    noteCaretMove();
  }

  public void noteEdit() {
    isStale = true;
    if (isVisible) {
      worker.debounce("edit", EDIT_DELAY_MS, this::showFailure, () -> {
        if (isStale && panel != null) {
          load(shown, null, false);
        }
      });
    }
  }

  public void noteCaretMove() {
    Settings settings = host.settings();
    if (isVisible && settings.followsEditor()) {
      worker.debounce("follow", settings.followDelayMs(), this::showFailure, () -> {
        // A click on a card moves the caret too, perhaps into a base class. That must not change the flow.
        Optional<Caret> caret = host.caret().filter(it -> !new Place(it.file(), it.line()).equals(lastOpened));
        if (caret.isPresent() && panel != null) {
          goTo(caret.get());
        }
      });
    }
  }

  /** Takes a message from the panel's page. */
  public void receive(Panel from, String json) {
    JsonObject message = Json.GSON.fromJson(json, JsonObject.class);
    String selector = Json.textOrNull(message, "selector");
    switch (message.get("type").getAsString()) {
      case "ready" -> from.becomeReady();
      case "saveState" -> from.keepState(message.getAsJsonObject("state"));
      case "openSource" -> open(message.get("file").getAsString(), Json.GSON.fromJson(message.get("span"), Span.class));
      case "refresh" -> refresh();
      case "overlayResults" -> overlayResults();
      case "clearResults" -> clearResults();
      case "export" -> export(message.get("format").getAsString(), selector);
      case "runStep" -> worker.submit(host::warn, () -> runner.run(shown, new StepRunner.Choice(selector,
          Json.textOrNull(message, "module"), Json.textOrNull(message, "suiteFile")), this::overlay));
      default -> { }
    }
  }

  /** Ends the core. A build that is under way belongs to the IDE's Run window. */
  @Override
  public void close() {
    worker.close();
    core.close();
    scratch.close();
  }

  private void overlay(Long notBefore) {
    worker.submit(this::showFailure, () -> load(shown, new Scan(host.settings().reportGlobs(), notBefore), true));
  }

  private void showCurrentFile() throws CoreException, IOException {
    Optional<Caret> caret = host.caret();
    if (caret.isPresent() && panel != null && !hasFlows()) {
      goTo(caret.get());
    }
  }

  private void goTo(Caret caret) throws CoreException, IOException {
    if (shown.stream().noneMatch(caret.file()::startsWith)) {
      load(List.of(caret.file()), null, true);
    }
    reveal(caret);
  }

  private void reveal(Caret caret) {
    if (panel != null && !caret.isInAbstractClass()) {
      panel.reveal(caret);
    }
  }

  /** With a scan, it lays the last run over the flows. */
  private void load(List<Path> paths, Scan scan, boolean showsProgress) throws CoreException, IOException {
    if (paths.isEmpty()) {
      return;
    }
    shown = paths;
    isStale = false;
    if (panel != null && showsProgress) {
      panel.showLoading(scan == null ? "Reading the tests, once indexing is done…" : "Reading the reports…");
    }
    JsonObject target = core.target(paths);
    JsonObject flows = scan == null ? core.request("flows", Json.extend(target, "withResults", hasOverlay))
        : core.request("results", Json.extend(target, "reportGlobs", scan.globs(), "notBefore", scan.notBefore(),
            "testHistory", host.testHistory().toUri().toString()));
    root = Path.of(URI.create(flows.get("root").getAsString()));
    hasOverlay = flows.has("run");
    if (panel != null) {
      panel.showData(flows.getAsJsonObject("data"));
    } else {
      host.openInBrowser(scratch.write(".html", contentOf(target, "html", null)));
    }
  }

  private void showFailure(String message) {
    if (panel != null) {
      panel.showError(message);
    } else {
      host.warn(message);
    }
  }

  private void open(String file, Span span) {
    lastOpened = new Place(root.resolve(file).normalize(), span.line());
    host.openSource(lastOpened.file(), span);
  }

  private void export(String format, String selector) {
    String stem = selector == null ? "flows" : selector.substring(selector.lastIndexOf('.') + 1);
    host.chooseExportFile(stem + "." + ("mermaid".equals(format) ? "mmd" : format),
        file -> worker.submit(host::warn,
            () -> Files.writeString(file, contentOf(core.target(shown), format, selector))));
  }

  private String contentOf(JsonObject target, String format, String selector) throws CoreException {
    JsonObject params = Json.extend(target, "format", format, "selector", selector, "withResults", hasOverlay);
    return core.request("export", params).get("content").getAsString();
  }
}
