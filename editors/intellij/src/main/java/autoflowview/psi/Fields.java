package autoflowview.psi;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.intellij.psi.PsiModifier;
import com.intellij.psi.PsiModifierListOwner;
import java.util.stream.Stream;

/** Builds a JSON object, and leaves out what is null, false or an empty list, as the core's form allows. */
final class Fields {
  private final JsonObject json = new JsonObject();

  static JsonArray listOf(Stream<? extends JsonElement> items) {
    return items.collect(JsonArray::new, JsonArray::add, JsonArray::addAll);
  }

  Fields with(String key, JsonElement value) {
    if (value != null) {
      json.add(key, value);
    }
    return this;
  }

  Fields with(String key, String text) {
    // A Java string may hold half of a surrogate pair, which JSON in UTF-8 cannot.
    return text == null ? this : with(key, new JsonPrimitive(new String(text.getBytes(UTF_8), UTF_8)));
  }

  Fields with(String key, Number number) {
    return number == null ? this : with(key, new JsonPrimitive(number));
  }

  Fields with(String key, boolean flag) {
    return flag ? with(key, new JsonPrimitive(true)) : this;
  }

  Fields with(String key, Stream<? extends JsonElement> items) {
    JsonArray list = listOf(items);
    return list.isEmpty() ? this : with(key, list);
  }

  Fields withModifiersOf(PsiModifierListOwner owner) {
    String visibility = Stream.of(PsiModifier.PUBLIC, PsiModifier.PROTECTED, PsiModifier.PRIVATE)
        .filter(owner::hasModifierProperty).findFirst().orElse(null);
    return with("visibility", visibility).with("static", owner.hasModifierProperty(PsiModifier.STATIC))
        .with("abstract", owner.hasModifierProperty(PsiModifier.ABSTRACT));
  }

  JsonObject json() {
    return json;
  }
}
