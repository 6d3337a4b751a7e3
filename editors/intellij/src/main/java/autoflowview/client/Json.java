package autoflowview.client;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Shorthand for messages. */
public final class Json {
  static final Gson GSON = new Gson();

  private Json() {}

  /** Takes keys and values in turn, and leaves out null values. */
  public static JsonObject object(Object... keysAndValues) {
    return extend(new JsonObject(), keysAndValues);
  }

  /** A shallow copy with more fields. */
  public static JsonObject extend(JsonObject base, Object... keysAndValues) {
    JsonObject object = new JsonObject();
    base.entrySet().forEach(field -> object.add(field.getKey(), field.getValue()));
    for (int at = 0; at < keysAndValues.length; at += 2) {
      Object value = keysAndValues[at + 1];
      if (value != null) {
        object.add((String) keysAndValues[at], value instanceof JsonElement json ? json : GSON.toJsonTree(value));
      }
    }
    return object;
  }

  /** A copy with only those of the keys that it has. */
  static JsonObject pick(JsonObject object, String... keys) {
    JsonObject picked = extend(object);
    picked.keySet().retainAll(List.of(keys));
    return picked;
  }

  static Path pathOf(JsonElement uri) {
    return Path.of(URI.create(uri.getAsString()));
  }

  static String textOrNull(JsonObject object, String key) {
    return object.has(key) && object.get(key).isJsonPrimitive() ? object.get(key).getAsString() : null;
  }
}
