package autoflowview;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The file through which the core hears what happens in a build. src/launch/watch/events.cpp reads it. */
public final class EventFile {
  private static final char FIELD_END = '\u001f';
  private static final char EVENT_END = '\u001e';
  private static final int LONGEST_FIELD = 64 * 1024;

  private final OutputStream file;

  public EventFile(String path) {
    try {
      file = new FileOutputStream(path, true);
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  /** Several JVMs may append at once, so an event is one write. */
  public synchronized void add(Object... fields) {
    StringBuilder event = new StringBuilder();
    for (Object field : fields) {
      String text = field == null ? "" : field.toString();
      event.append(text.substring(0, Math.min(text.length(), LONGEST_FIELD)).replace(FIELD_END, ' ')
          .replace(EVENT_END, ' ')).append(FIELD_END);
    }
    try {
      file.write(event.append(EVENT_END).toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }
}
