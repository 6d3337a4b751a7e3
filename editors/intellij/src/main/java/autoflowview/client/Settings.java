package autoflowview.client;

import java.util.List;

/** What the user can set. With no report globs, the core looks where Maven, Gradle and TestNG write. */
public record Settings(boolean followsEditor, int followDelayMs, List<String> reportGlobs,
    List<String> buildArguments) {
  public static final Settings DEFAULTS = new Settings(false, 450, List.of(), List.of());
  public static final int LONGEST_DELAY_MS = 10_000;

  /** Takes the globs and the arguments one on a line. */
  public static Settings of(boolean followsEditor, int followDelayMs, String reportGlobs, String buildArguments) {
    return new Settings(followsEditor, Math.max(0, Math.min(followDelayMs, LONGEST_DELAY_MS)),
        itemsOf(reportGlobs), itemsOf(buildArguments));
  }

  public String reportGlobLines() {
    return String.join("\n", reportGlobs);
  }

  public String buildArgumentLines() {
    return String.join("\n", buildArguments);
  }

  private static List<String> itemsOf(String lines) {
    return lines.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }
}
