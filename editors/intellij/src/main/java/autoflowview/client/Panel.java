package autoflowview.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Talks to the panel's page (docs/panel.md), and brings it up to date whenever it loads. Any thread may use it. */
public final class Panel {
  private static final JsonObject RUN_ENDED = Json.object("type", "runEnded");

  private final Consumer<String> runScript;
  private boolean isReady;
  private JsonObject theme;
  private JsonObject view;
  private JsonObject data;
  private JsonObject status = Json.object("type", "error", "title", "No flow is open",
      "message", "Right-click a test class, a folder or a suite file, and choose Show Test Flow.",
      "advice", "Or open a test class in the editor, and try again.");
  private JsonObject unsentReveal;
  private Path shownRoot;
  private Path rootOfRun;
  /** The messages of the run that is under way. */
  private final List<JsonObject> progress = new ArrayList<>();

  public Panel(Consumer<String> runScript) {
    this.runScript = runScript;
  }

  /** The script to run when the page has loaded. {@code sendJson} must hand the variable {@code json} to the host. */
  public static String connectScript(String sendJson) {
    return "window.autoFlowView?.connect((json) => { " + sendJson + " });";
  }

  public synchronized void setTheme(JsonObject message) {
    theme = post(message);
  }

  synchronized void becomeReady() {
    isReady = true;
    Stream.of(theme, view, data, status, unsentReveal).filter(Objects::nonNull).forEach(this::post);
    unsentReveal = null;
    replayProgress();
  }

  synchronized void keepState(JsonObject state) {
    view = Json.object("type", "restore", "state", state);
  }

  synchronized void showLoading(String message) {
    status = post(Json.object("type", "loading", "message", message));
  }

  synchronized void showError(String message) {
    status = post(Json.object("type", "error", "message", message));
  }

  /** For flows that no longer exist. */
  synchronized void replaceFlowsWithError(String message) {
    data = null;
    status = post(Json.object("type", "error", "message", message, "dropsFlows", true));
  }

  synchronized void showData(Path root, JsonObject flows) {
    boolean isOtherProject = !root.equals(shownRoot);
    if (isOtherProject && showsRun()) {
      post(RUN_ENDED);
    }
    shownRoot = root;
    data = post(Json.object("type", "data", "data", flows));
    status = null;
    if (isOtherProject) {
      replayProgress();
    }
  }

  /** Another project may have steps of the same names, so a run shows only over the flows of its own. */
  synchronized void showProgress(Path root, JsonObject message) {
    rootOfRun = root;
    progress.add(message);
    if (showsRun()) {
      post(message);
    }
  }

  synchronized void endRun() {
    if (showsRun()) {
      post(RUN_ENDED);
    }
    progress.clear();
  }

  synchronized void showContexts(String selector, JsonObject answer) {
    post(Json.extend(answer, "type", "contexts", "selector", selector));
  }

  synchronized void reveal(Caret caret) {
    JsonObject message = post(Json.object("type", "reveal", "className", caret.className(), "method", caret.method()));
    unsentReveal = isReady ? null : message;
  }

  private boolean showsRun() {
    return !progress.isEmpty() && rootOfRun.equals(shownRoot);
  }

  private void replayProgress() {
    if (showsRun()) {
      progress.forEach(this::post);
    }
  }

  private JsonObject post(JsonObject message) {
    if (isReady) {
      // As a string, no text of a test can mean anything to the script.
      runScript.accept("window.autoFlowView.receive(JSON.parse(" + new JsonPrimitive(message.toString()) + "));");
    }
    return message;
  }
}
