package autoflowview.client;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** What the IDE knows of the program. Both methods may block, and are never called on the UI thread. */
public interface Sources {
  /** Waits for indexing. If it is empty, the core parses the files itself. */
  Optional<JsonObject> declare(Wanted wanted);

  Map<Path, String> unsavedFiles();
}
