package autoflowview.client;

import com.google.gson.JsonObject;
import java.awt.Color;
import java.util.function.Function;

/** The IDE's look, as the panel's {@code theme} message. */
public final class Theme {
  private Theme() {}

  /** {@code colours} answers Swing's keys. What it lacks comes from the panel's own light or dark theme. */
  public static JsonObject of(Color editorBackground, Function<String, Color> colours, String font, String codeFont) {
    Function<String, String> css = colours.andThen(Theme::cssOf);
    return Json.object("type", "theme", "kind", kindOf(editorBackground), "tokens", Json.object(
        "background", cssOf(editorBackground), "surface", css.apply("Panel.background"),
        "text", css.apply("Label.foreground"), "border", css.apply("Component.borderColor"),
        "accent", css.apply("Link.activeForeground"),
        "font", quoted(font) + ", system-ui, sans-serif", "code-font", quoted(codeFont) + ", monospace"));
  }

  private static String kindOf(Color background) {
    if (background.equals(Color.BLACK)) {
      return "high-contrast";
    }
    return 0.299 * background.getRed() + 0.587 * background.getGreen() + 0.114 * background.getBlue() < 128
        ? "dark" : "light";
  }

  private static String cssOf(Color colour) {
    return colour == null ? null
        : String.format("#%02x%02x%02x%02x", colour.getRed(), colour.getGreen(), colour.getBlue(), colour.getAlpha());
  }

  private static String quoted(String font) {
    return '"' + font.replaceAll("[\"\\\\]", "\\\\$0") + '"';
  }
}
