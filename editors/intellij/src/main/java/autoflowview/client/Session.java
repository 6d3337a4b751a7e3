package autoflowview.client;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All that the plugin does for one project. Any thread may call it, and no call waits. */
public final class Session implements AutoCloseable {
  private static final int EDIT_DELAY_MS = 450;

  private record Place(Path file, int line) {}

  /** Why the flows are read. */
  private enum Cause { EDIT, REQUEST, NEW_REPORTS }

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
  /** If it is set, the results of its project are those of this run and of later ones. */
  private volatile StepRunner.OwnRun lastRun;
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
      load(paths, Cause.REQUEST);
      host.caret().filter(caret -> paths.contains(caret.file())).ifPresent(this::reveal);
    });
  }

  /** It also reads newer reports, if results are shown. */
  public void refresh() {
    worker.submit(this::showFailure,
        hasFlows() ? () -> load(shown, hasOverlay ? Cause.NEW_REPORTS : Cause.REQUEST) : this::showCurrentFile);
  }

  public void overlayResults() {
    overlay(null);
  }

  public void clearResults() {
    worker.submit(this::showFailure, () -> {
      hasOverlay = false;
      lastRun = null;
      load(shown, Cause.REQUEST);
    });
  }

  public void runAtCaret(boolean debugs) {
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
      runner.run(List.of(caret.file()), Json.object("selectors", List.of(caret.selector()), "debug", debugs), panel,
          this::overlay);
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
          load(shown, Cause.EDIT);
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
      case "openSource" -> worker.submit(host::warn, () -> open(message));
      case "refresh" -> refresh();
      case "overlayResults" -> overlayResults();
      case "clearResults" -> clearResults();
      case "export" -> export(message.get("format").getAsString(), selector);
      case "runStep" -> run(Json.extend(Json.pick(message, "module", "suiteFile", "context", "debug"),
          "selectors", List.of(selector)));
      case "rerunFailed" -> rerunFailed(message);
      case "stopRun" -> runner.stop();
      case "listContexts" -> listContexts(from, selector, message.get("module").getAsString());
      default -> { }
    }
  }

  /** Ends the core. A build that is under way belongs to the IDE's Run window. */
  @Override
  public void close() {
    worker.close();
    runner.close();
    core.close();
    scratch.close();
  }

  private void run(JsonObject choice) {
    worker.submit(host::warn, () -> runner.run(shown, choice, panel, this::overlay));
  }

  /** Reports do not say which profile or suite file their run was given, so the last run's choice is used again. */
  private void rerunFailed(JsonObject message) {
    JsonObject last = ownRunShown().map(StepRunner.OwnRun::choice).orElse(Json.object());
    run(Json.extend(Json.pick(last, "suiteFile", "context"), "selectors", message.get("selectors"),
        "module", message.get("module"), "failed", true));
  }

  private void listContexts(Panel from, String selector, String module) {
    worker.submit(problem -> from.showContexts(selector, Json.object("contexts", List.of(), "problem", problem)),
        () -> from.showContexts(selector,
            core.request("runContexts", Json.extend(core.target(shown), "selector", selector, "module", module))));
  }

  private Optional<StepRunner.OwnRun> ownRunShown() {
    return Optional.ofNullable(lastRun).filter(run -> run.root().equals(root));
  }

  /** With null, all reports count. */
  private void overlay(StepRunner.OwnRun run) {
    worker.submit(this::showFailure, () -> {
      lastRun = run;
      load(shown, Cause.NEW_REPORTS);
    });
  }

  private void showCurrentFile() throws CoreException, IOException {
    Optional<Caret> caret = host.caret();
    if (caret.isPresent() && panel != null && !hasFlows()) {
      goTo(caret.get());
    }
  }

  private void goTo(Caret caret) throws CoreException, IOException {
    if (shown.stream().noneMatch(caret.file()::startsWith)) {
      load(List.of(caret.file()), Cause.REQUEST);
    }
    reveal(caret);
  }

  private void reveal(Caret caret) {
    if (panel != null && !caret.isInAbstractClass()) {
      panel.reveal(caret);
    }
  }

  private void load(List<Path> paths, Cause cause) throws CoreException, IOException {
    if (paths.isEmpty()) {
      return;
    }
    shown = paths;
    isStale = false;
    if (panel != null && cause != Cause.EDIT) {
      panel.showLoading(cause == Cause.REQUEST ? "Reading the tests, once indexing is done…" : "Reading the reports…");
    }
    JsonObject target;
    JsonObject flows;
    try {
      target = core.target(paths);
      flows = core.request("flows", Json.extend(target, "withResults", hasOverlay));
    } catch (CoreException.Refusal e) {
      if (panel == null) {
        throw e;
      }
      panel.replaceFlowsWithError(e.getMessage());
      return;
    }
    root = Json.pathOf(flows.get("root"));
    // The core has no results for other flows than it has scanned for, or after it has started again.
    if (cause == Cause.NEW_REPORTS || hasOverlay && !flows.has("run")) {
      flows = core.request("results", Json.extend(target, "reportGlobs", host.settings().reportGlobs(),
          "notBefore", ownRunShown().map(StepRunner.OwnRun::startedAt).orElse(null),
          "tests", ownRunShown().map(StepRunner.OwnRun::tests).orElse(null),
          "testHistory", host.testHistory().toUri().toString()));
    }
    hasOverlay = flows.has("run");
    if (panel != null) {
      panel.showData(root, flows.getAsJsonObject("data"));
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

  /** The text may have changed since the card was drawn, so the core finds the step by its name. */
  private void open(JsonObject message) throws CoreException {
    JsonObject now = core.request("locate", Json.extend(core.parsedTarget(shown), "file", message.get("file"),
        "span", message.get("span"), "anchor", message.get("anchor")));
    Span span = Json.GSON.fromJson(now.get("span"), Span.class);
    lastOpened = new Place(Json.pathOf(now.get("uri")), span.line());
    host.openSource(lastOpened.file(), span, message.get("takesFocus").getAsBoolean());
  }

  private void export(String format, String selector) {
    String stem = selector == null ? "flows" : selector.substring(selector.lastIndexOf('.') + 1);
    host.chooseExportFile(stem + "." + ("mermaid".equals(format) ? "mmd" : format),
        file -> worker.submit(host::warn,
            () -> Files.writeString(file, contentOf(core.target(shown), format, selector))));
  }

  private String contentOf(JsonObject target, String format, String selector) throws CoreException {
    JsonObject params = Json.extend(target, "format", format, "selector", selector, "withResults", hasOverlay);
    JsonObject exported = core.request("export", params);
    if (exported.has("warning")) {
      host.warn(exported.get("warning").getAsString());
    }
    return exported.get("content").getAsString();
  }
}
