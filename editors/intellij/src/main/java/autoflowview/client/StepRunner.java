package autoflowview.client;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs steps with their prerequisites through {@code autoflowview run}, one run at a time, and shows its progress. */
final class StepRunner implements AutoCloseable {
  private static final int POLL_MS = 100;

  /**
   * A run that has ended. {@code choice} is what {@code autoflowview/runCommands} was asked, without the target.
   * Reports from before {@code startedAt} are not of this run.
   */
  record OwnRun(Path root, JsonObject choice, JsonArray tests, long startedAt) {}

  private final Core core;
  private final Host host;
  private final Scratch scratch;
  /** The session's own worker may wait for indexing, and cards must change meanwhile. */
  private final Worker watcher = new Worker();
  private volatile Run current;

  StepRunner(Core core, Host host, Scratch scratch) {
    this.core = core;
    this.host = host;
    this.scratch = scratch;
  }

  /** Call it on the session's worker. {@code panel} may be null. */
  void run(List<Path> paths, JsonObject choice, Panel panel, Consumer<OwnRun> afterwards)
      throws CoreException, IOException {
    if (!host.isTrusted()) {
      throw new CoreException("Running a step runs the project's build. Trust the project first.");
    }
    // Two builds would write over each other's classes and reports.
    if (current != null) {
      throw new CoreException("The last run has not ended yet. Stop it first.");
    }
    JsonObject target = core.target(paths);
    JsonObject asked = Json.extend(target, "reportGlobs", host.settings().reportGlobs());
    choice.entrySet().forEach(field -> asked.add(field.getKey(), field.getValue()));
    JsonObject plan = core.request("runCommands", asked);
    JsonArray tests = plan.getAsJsonArray("tests");
    if (tests.isEmpty()) {
      throw new CoreException(String.join(". ", Json.GSON.fromJson(plan.get("notes"), String[].class)));
    }
    // Some file systems keep times in whole seconds.
    OwnRun own = new OwnRun(Json.pathOf(plan.get("root")), choice, tests, System.currentTimeMillis() / 1000 * 1000);
    new Run(own, panel).start(plan.getAsJsonObject("run"), target, afterwards);
  }

  void stop() {
    Run run = current;
    if (run != null) {
      run.interrupt.run();
    }
  }

  @Override
  public void close() {
    watcher.close();
  }

  /** Once it has started, only the watcher reads its events. */
  private final class Run {
    private final OwnRun own;
    private final Panel panel;
    private final List<Path> files = new ArrayList<>();
    private EventFile events;
    private volatile Runnable interrupt = () -> { };

    Run(OwnRun own, Panel panel) {
      this.own = own;
      this.panel = panel;
    }

    void start(JsonObject planned, JsonObject target, Consumer<OwnRun> afterwards) throws CoreException, IOException {
      List<String> command = new ArrayList<>(List.of(core.binary().toString()));
      planned.getAsJsonArray("arguments").forEach(argument -> command.add(argument.getAsString()));
      Path eventFile = keep(scratch.write(".jsonl", ""));
      events = new EventFile(eventFile);
      command.set(command.indexOf(planned.get("events").getAsString()), eventFile.toString());
      if (target.has("declarations")) {
        Path declarations = keep(scratch.write(".json", target.get("declarations").toString()));
        command.addAll(2, List.of("--declarations", declarations.toString()));
      }
      current = this;
      try {
        interrupt = host.run(title(), command, Path.of(planned.get("cwd").getAsString()),
            () -> watcher.submit(host::warn, () -> end(afterwards)));
      } catch (CoreException | RuntimeException e) {
        release();
        throw e;
      }
      watcher.submit(host::warn, () -> {
        if (current == this) {
          show(Json.object("type", "runStarted", "ids", List.of()));
          watch();
        }
      });
    }

    private Path keep(Path file) {
      files.add(file);
      return file;
    }

    private String title() {
      if (own.choice().has("failed")) {
        return "Failed tests";
      }
      String selector = own.choice().getAsJsonArray("selectors").get(0).getAsString();
      return selector.substring(selector.lastIndexOf('.') + 1);
    }

    private void watch() throws IOException {
      if (current == this) {
        showNewEvents();
        watcher.debounce("watch", POLL_MS, host::warn, this::watch);
      }
    }

    private void showNewEvents() throws IOException {
      for (JsonObject event : events.readNewEvents()) {
        switch (event.get("event").getAsString()) {
          case "runStarted" ->
              show(Json.object("type", "runStarted", "ids", event.get("tests"), "modules", event.get("modules")));
          case "step" -> show(Json.extend(event, "type", "runEvent"));
          case "waitsForDebugger" -> {
            show(Json.extend(event, "type", "waitsForDebugger"));
            host.attachDebugger(title(), event.get("port").getAsInt());
          }
          default -> { }
        }
      }
    }

    private void show(JsonObject message) {
      if (panel != null) {
        panel.showProgress(own.root(), message);
      }
    }

    /** It is the end of the process that ends a run, since a program that is killed writes no last event. */
    private void end(Consumer<OwnRun> afterwards) throws IOException {
      try {
        showNewEvents();
      } finally {
        release();
        afterwards.accept(own);
      }
    }

    private void release() {
      if (panel != null) {
        panel.endRun();
      }
      files.forEach(scratch::delete);
      current = null;
    }
  }
}
