package autoflowview.client;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Runs a step with its prerequisites, through {@code autoflowview run}. */
record StepRunner(Core core, Host host, Scratch scratch) {
  /** {@code module} and {@code suiteFile} may be null. */
  record Choice(String selector, String module, String suiteFile) {}

  /** {@code afterwards} gets the time before which reports are not of this run. */
  void run(List<Path> paths, Choice choice, LongConsumer afterwards) throws CoreException, IOException {
    if (!host.isTrusted()) {
      throw new CoreException("Running a step runs the project's build. Trust the project first.");
    }
    JsonObject target = core.target(paths);
    JsonObject run = core.request("runCommands", Json.extend(target, "selectors", List.of(choice.selector()),
        "module", choice.module(), "suiteFile", choice.suiteFile(), "reportGlobs", host.settings().reportGlobs()))
        .getAsJsonObject("run");
    List<String> command = new ArrayList<>(List.of(core.binary().toString()));
    run.getAsJsonArray("arguments").forEach(argument -> command.add(argument.getAsString()));
    Path declarations =
        target.has("declarations") ? scratch.write(".json", target.get("declarations").toString()) : null;
    if (declarations != null) {
      command.addAll(2, List.of("--declarations", declarations.toString()));
    }
    // Some file systems keep times in whole seconds.
    long start = System.currentTimeMillis() / 1000 * 1000;
    String title = choice.selector().substring(choice.selector().lastIndexOf('.') + 1);
    host.run(title, command, Path.of(run.get("cwd").getAsString()), () -> {
      if (declarations != null) {
        scratch.delete(declarations);
      }
      afterwards.accept(start);
    });
  }
}
