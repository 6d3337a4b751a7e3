package autoflowview.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One {@code autoflowview serve} process, and JSON-RPC with it. Calls block; only {@link #close} is thread-safe. */
final class Connection implements AutoCloseable {
  private static final String LENGTH_HEADER = "Content-Length: ";
  private static final int REQUEST_FAILED = -32803;

  private final Process process;
  private final CompletableFuture<String> lastComplaint;
  private int lastId;

  Connection(Path binary, List<String> buildArguments) throws CoreException {
    List<String> command = new ArrayList<>(List.of(binary.toString(), "serve", "--"));
    command.addAll(buildArguments);
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      throw new CoreException("The core did not start", e);
    }
    lastComplaint = CompletableFuture.supplyAsync(
        () -> process.errorReader(UTF_8).lines().reduce("", (before, line) -> line), Threads::runInBackground);
  }

  boolean isAlive() {
    return process.isAlive();
  }

  JsonElement request(String method, JsonObject params) throws CoreException {
    JsonElement id = Json.GSON.toJsonTree(++lastId);
    write(Json.object("jsonrpc", "2.0", "id", id, "method", method, "params", params));
    JsonObject reply = read();
    while (reply.has("method") || !id.equals(reply.get("id")) && !reply.has("error")) {
      reply = read();
    }
    if (reply.has("error")) {
      JsonObject error = reply.getAsJsonObject("error");
      String message = error.get("message").getAsString();
      throw error.get("code").getAsInt() == REQUEST_FAILED ? new CoreException.Refusal(message)
          : new CoreException(message);
    }
    return reply.get("result");
  }

  void send(String method, JsonObject params) throws CoreException {
    write(Json.object("jsonrpc", "2.0", "method", method, "params", params));
  }

  /** The core has nothing to save. Unlike the process's own method, the handle's never waits for a stream. */
  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }

  private void write(JsonObject message) throws CoreException {
    byte[] body = message.toString().getBytes(UTF_8);
    try {
      process.getOutputStream().write((LENGTH_HEADER + body.length + "\r\n\r\n").getBytes(UTF_8));
      process.getOutputStream().write(body);
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw stopped();
    }
  }

  private JsonObject read() throws CoreException {
    try {
      int length = 0;
      for (String line = readLine(); !line.isEmpty(); line = readLine()) {
        length = line.startsWith(LENGTH_HEADER) ? Integer.parseInt(line.substring(LENGTH_HEADER.length())) : length;
      }
      JsonObject message =
          Json.GSON.fromJson(new String(process.getInputStream().readNBytes(length), UTF_8), JsonObject.class);
      if (message == null) {
        throw new EOFException();
      }
      return message;
    } catch (IOException | JsonParseException | NumberFormatException e) {
      throw stopped();
    }
  }

  private String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = process.getInputStream().read(); next != '\n'; next = process.getInputStream().read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }

  private CoreException stopped() {
    // A process that is ending by itself gets a moment to say why.
    process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
    close();
    int status = process.onExit().join().exitValue();
    String complaint = lastComplaint.exceptionally(e -> "").completeOnTimeout("", 1, TimeUnit.SECONDS).join();
    return new CoreException(("The core stopped with status " + status + ". " + complaint).strip());
  }
}
