package autoflowview.client;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What a {@link Session} needs of the IDE. Any thread but the UI's may call it. */
public interface Host extends Sources {
  /** Empty unless the active editor holds tests. It waits for indexing. */
  Optional<Caret> caret();

  /** Opens the file, then selects and briefly highlights the span. */
  void openSource(Path file, Span span, boolean takesFocus);

  void openInBrowser(Path page);

  /** Calls back unless the user cancels. */
  void chooseExportFile(String suggestedName, Consumer<Path> chosen);

  boolean isTrusted();

  /**
   * Saves all files, and shows the command's output. Calls back when it has ended. What it returns stops the command,
   * as Ctrl-C would.
   */
  Runnable run(String title, List<String> command, Path folder, Runnable afterwards) throws CoreException;

  /** Attaches the Java debugger to a JVM that listens on this computer. */
  void attachDebugger(String title, int port);

  /** Shows plain text to the user, outside the panel. */
  void warn(String message);

  Settings settings();

  /** The folder in which the IDE keeps the runs of its own test runner, which writes no report. */
  Path testHistory();
}
