package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;
import static org.testng.Assert.expectThrows;

import autoflowview.client.CoreBinary;
import autoflowview.client.CoreException;
import autoflowview.client.Span;
import autoflowview.client.Theme;
import com.google.gson.JsonObject;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.testng.annotations.Test;

/** The client's small parts. */
public final class ClientPartsTest {
  @Test
  public void eachPlatformFindsItsCoreAndMakesItExecutable() throws IOException, CoreException {
    Path plugin = Sample.of("""
        //- bin/linux-x64/autoflowview
        //- bin/darwin-arm64/autoflowview
        //- bin/windows-x64/autoflowview.exe
        """);
    Path linux = plugin.resolve("bin/linux-x64/autoflowview");
    assertFalse(Files.isExecutable(linux));
    assertEquals(CoreBinary.find(plugin, "Linux", "amd64"), linux);
    assertTrue(Files.isExecutable(linux));
    assertTrue(CoreBinary.find(plugin, "Mac OS X", "aarch64").endsWith("darwin-arm64/autoflowview"));
    assertTrue(CoreBinary.find(plugin, "Windows 11", "aarch64").endsWith("windows-x64/autoflowview.exe"));
    assertTrue(expectThrows(CoreException.class, () -> CoreBinary.find(plugin, "Mac OS X", "x86_64")).getMessage()
        .contains("no core for darwin-x64"));
  }

  @Test
  public void aCoreThatCannotRunSaysWhy() throws IOException, InterruptedException {
    Path root = Sample.of("//- core\n#!/bin/sh\necho 'libc is too old' >&2; exit 7\n");
    assertTrue(root.resolve("core").toFile().setExecutable(true));
    try (FakeIde ide = new FakeIde(null, () -> root.resolve("core"))) {
      ide.session.show(List.of(root));
      assertEquals(ide.next(FakeIde.Warning.class).message(), "The core stopped with status 7. libc is too old");
    }
  }

  @Test
  public void aSpanStaysWithinAnEditedText() {
    String text = "a\n\t😀 name()\nend";
    Span name = new Span(2, 5, 2, 9);
    assertEquals(text.substring(name.startIn(text), name.endIn(text)), "name");
    assertEquals(name.endIn("a\nb\nend"), 3);
    assertEquals(name.startIn("a"), 1);
  }

  @Test
  public void theThemeTakesWhatTheIdeHas() {
    Map<String, Color> colours = Map.of("Label.foreground", new Color(0xDFE1E5));
    JsonObject theme = Theme.of(new Color(0x1E1F22), colours::get, "Inter", "My \"Mono\"");
    JsonObject tokens = theme.getAsJsonObject("tokens");
    assertEquals(theme.get("kind").getAsString(), "dark");
    assertEquals(tokens.get("text").getAsString(), "#dfe1e5ff");
    assertEquals(tokens.get("code-font").getAsString(), "\"My \\\"Mono\\\"\", monospace");
    assertFalse(tokens.has("border"));
    assertEquals(Theme.of(Color.WHITE, colours::get, "", "").get("kind").getAsString(), "light");
  }
}
