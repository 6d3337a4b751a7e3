package autoflowview.client;

import java.nio.file.Path;

/** Where the user stands in a file of tests. {@code line} starts at 1, and {@code method} is null outside any. */
public record Caret(Path file, int line, String className, String method, boolean isInAbstractClass) {
  String selector() {
    return method == null ? className : className + "::" + method;
  }
}
