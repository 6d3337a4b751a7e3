package autoflowview.client;

import java.util.List;

/** What the user can set. With no report globs, the core looks where Maven, Gradle and TestNG write. */
public record Settings(boolean followsEditor, int followDelayMs, List<String> reportGlobs) {
  public static final Settings DEFAULTS = new Settings(false, 450, List.of());
  public static final int LONGEST_DELAY_MS = 10_000;

  /** Takes the globs one on a line. */
  public static Settings of(boolean followsEditor, int followDelayMs, String reportGlobs) {
    return new Settings(followsEditor, Math.max(0, Math.min(followDelayMs, LONGEST_DELAY_MS)),
        reportGlobs.lines().map(String::strip).filter(glob -> !glob.isEmpty()).toList());
  }

  public String reportGlobLines() {
    return String.join("\n", reportGlobs);
  }
}
