package autoflowview.client;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The core's requests (docs/language-server.md). It is started when needed, and again if it has died or the build
 * arguments have changed.
 */
public final class Core implements AutoCloseable {
  /** Finds the program to start. */
  public interface Finder {
    Path find() throws CoreException;
  }

  private final Finder finder;
  private final Sources sources;
  private final Supplier<List<String>> buildArguments;
  private volatile Connection connection;
  private volatile boolean isClosed;
  private Map<Path, String> sentFiles = Map.of();
  private List<String> startedWith = List.of();

  public Core(Finder finder, Sources sources) {
    this(finder, sources, List::of);
  }

  public Core(Finder finder, Sources sources, Supplier<List<String>> buildArguments) {
    this.finder = finder;
    this.sources = sources;
    this.buildArguments = buildArguments;
  }

  Path binary() throws CoreException {
    return finder.find();
  }

  /** The parameters that name these files and folders, with their declarations as the IDE sees them now. */
  public JsonObject target(List<Path> paths) throws CoreException {
    JsonObject target = parsedTarget(paths);
    Wanted wanted = Json.GSON.fromJson(request("wantedDeclarations", target), Wanted.class);
    return Json.extend(target, "declarations", sources.declare(wanted).orElse(null));
  }

  /** The same for the core's own parser, which is quicker and does not see the IDE's libraries. */
  JsonObject parsedTarget(List<Path> paths) throws CoreException {
    sendUnsavedFiles();
    return Json.object("uris", paths.stream().map(Core::uriOf).toList());
  }

  public JsonObject request(String name, JsonObject params) throws CoreException {
    return connect().request("autoflowview/" + name, params).getAsJsonObject();
  }

  /** Any thread may call it, and it does not wait. */
  @Override
  public void close() {
    isClosed = true;
    if (connection != null) {
      connection.close();
    }
  }

  private Connection connect() throws CoreException {
    List<String> arguments = buildArguments.get();
    if (connection == null || !connection.isAlive() || !arguments.equals(startedWith)) {
      if (connection != null) {
        connection.close();
      }
      connection = new Connection(finder.find(), arguments);
      startedWith = arguments;
      sentFiles = Map.of();
      if (isClosed) {
        connection.close();
      }
      // With no workspace folder, the core finds each target's root as the command line does, and rereads the disk.
      connection.request("initialize",
          Json.object("capabilities", Json.object(), "initializationOptions", Json.object("diagnostics", false)));
      connection.send("initialized", Json.object());
    }
    return connection;
  }

  private void sendUnsavedFiles() throws CoreException {
    Map<Path, String> unsaved = sources.unsavedFiles();
    Connection core = connect();
    for (Path path : sentFiles.keySet()) {
      core.send("textDocument/didClose", Json.object("textDocument", Json.object("uri", uriOf(path))));
    }
    for (Map.Entry<Path, String> file : unsaved.entrySet()) {
      core.send("textDocument/didOpen", Json.object("textDocument",
          Json.object("uri", uriOf(file.getKey()), "languageId", "", "version", 1, "text", file.getValue())));
    }
    sentFiles = unsaved;
  }

  private static String uriOf(Path path) {
    return path.toUri().toString();
  }
}
