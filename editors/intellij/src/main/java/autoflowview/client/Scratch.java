package autoflowview.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Temporary files that only the user can read, and that go when the project closes. */
final class Scratch implements AutoCloseable {
  private final Set<Path> files = ConcurrentHashMap.newKeySet();

  Path write(String ending, String content) throws IOException {
    Path file = Files.createTempFile("autoflowview-", ending);
    files.add(file);
    return Files.writeString(file, content);
  }

  void delete(Path file) {
    if (file.toFile().delete()) {
      files.remove(file);
    }
  }

  @Override
  public void close() {
    files.forEach(this::delete);
  }
}
