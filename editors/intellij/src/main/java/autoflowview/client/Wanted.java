package autoflowview.client;

import java.util.List;

/** What the core needs declared for a target. Paths are relative to {@code root}. */
public record Wanted(String root, List<String> files, List<NamedClass> classes) {
  /** A class that a suite or build file names. */
  public record NamedClass(String name, String from) {}
}
