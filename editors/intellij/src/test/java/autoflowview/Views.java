package autoflowview;

import autoflowview.client.Core;
import autoflowview.client.CoreException;
import autoflowview.client.Json;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** What the core makes of a target. */
final class Views {
  private Views() {}

  /** As {@code show --format json} prints it. */
  static JsonObject json(Core core, JsonObject target) throws CoreException {
    String content = core.request("export", Json.extend(target, "format", "json")).get("content").getAsString();
    return JsonParser.parseString(content).getAsJsonObject();
  }

  /** Where the JSON or the panel's data, which has the spans too, differs when the core parses the files itself. */
  static List<String> differencesFromParser(Core core, JsonObject target) throws CoreException {
    JsonObject parsed = Json.object("uris", target.get("uris"));
    List<String> differences = new ArrayList<>();
    compare("json", json(core, target), json(core, parsed), differences);
    compare("panel", core.request("flows", target), core.request("flows", parsed), differences);
    return differences;
  }

  static List<String> texts(JsonElement list, String key) {
    return list.getAsJsonArray().asList().stream()
        .map(item -> (key == null ? item : item.getAsJsonObject().get(key)).getAsString()).toList();
  }

  private static void compare(String place, JsonElement psi, JsonElement parser, List<String> differences) {
    if (psi instanceof JsonObject one && parser instanceof JsonObject other) {
      Set<String> keys = new TreeSet<>(one.keySet());
      keys.addAll(other.keySet());
      keys.forEach(key -> compare(place + "." + key, one.get(key), other.get(key), differences));
    } else if (psi != null && parser != null && psi.isJsonArray() && parser.isJsonArray()
        && psi.getAsJsonArray().size() == parser.getAsJsonArray().size()) {
      for (int at = 0; at < psi.getAsJsonArray().size(); at++) {
        compare(place + "[" + at + "]", psi.getAsJsonArray().get(at), parser.getAsJsonArray().get(at), differences);
      }
    } else if (!Objects.equals(psi, parser)) {
      differences.add(String.format("%s: PSI %.400s, parser %.400s", place, psi, parser));
    }
  }
}
