package autoflowview.client;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Talks to the panel's page (docs/panel.md), and brings it up to date whenever it loads. Any thread may use it. */
public final class Panel {
  private final Consumer<String> runScript;
  private boolean isReady;
  private JsonObject theme;
  private JsonObject view;
  private JsonObject data;
  private JsonObject status = Json.object("type", "error", "title", "No flow is open",
      "message", "Right-click a test class, a folder or a suite file, and choose Show Test Flow.",
      "advice", "Or open a test class in the editor, and try again.");
  private JsonObject unsentReveal;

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

  synchronized void showData(JsonObject flows) {
    data = post(Json.object("type", "data", "data", flows));
    status = null;
  }

  synchronized void reveal(Caret caret) {
    JsonObject message = post(Json.object("type", "reveal", "className", caret.className(), "method", caret.method()));
    unsentReveal = isReady ? null : message;
  }

  private JsonObject post(JsonObject message) {
    if (isReady) {
      // As a string, no text of a test can mean anything to the script.
      runScript.accept("window.autoFlowView.receive(JSON.parse(" + new JsonPrimitive(message.toString()) + "));");
    }
    return message;
  }
}
