package autoflowview.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The file that {@code run --events} writes (docs/run.md). It is read here, so that a run outlives the core. */
final class EventFile {
  private final Path path;
  private long bytesRead;

  EventFile(Path path) {
    this.path = path;
  }

  /** A line that is still being written is left for the next call. */
  List<JsonObject> readNewEvents() throws IOException {
    byte[] added;
    try (InputStream input = Files.newInputStream(path)) {
      input.skipNBytes(bytesRead);
      added = input.readAllBytes();
    }
    int length = added.length;
    while (length > 0 && added[length - 1] != '\n') {
      length--;
    }
    bytesRead += length;
    return new String(added, 0, length, UTF_8).lines().map(line -> Json.GSON.fromJson(line, JsonObject.class)).toList();
  }
}
