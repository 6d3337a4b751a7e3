package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;
import static org.testng.Assert.expectThrows;

import autoflowview.client.Caret;
import autoflowview.client.Core;
import autoflowview.client.CoreException;
import autoflowview.psi.Carets;
import com.google.gson.JsonObject;
import com.intellij.psi.PsiFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** Code as it is while somebody types, and projects that are not set up. */
public final class ExtractorTest {
  private static final String SOUND = """
      //- src/Sound.java
      import org.testng.annotations.*;
      public class Sound {
        @Test(description = "half \\uD83D") public void first() {
          new Runnable() { public void run() { /* anonymous */ } };
        }
        int field;
        public static class Inner { @Test public void second() { /* nested */ } }
      }
      //- src/Plain.java
      public class Plain {}
      """;

  @Test
  public void brokenFilesCostNoOtherFlow() throws IOException, CoreException {
    Path root = Sample.of(SOUND + """
        //- src/Cycle.java
        public class Cycle extends Loop { @org.testng.annotations.Test public void inCycle(int a) {} }
        class Loop extends Cycle implements Self {}
        interface Self extends Self {}
        //- src/Typing.java
        import org.testng.annotations.Test;
        public class Typing extends {
          @Test(dependsOnMethods = {"first", }, groups = , priority = 1 / 0) public void half(int , String
          @ public void nameless() {}
          @Test(groups = ) class {}
          @Test public void open() {
        """);
    List<String> ids = idsIn(root, HeadlessPsi.of(root));
    assertTrue(ids.containsAll(List.of("Sound::first", "Cycle::inCycle", "Typing::half")), ids.toString());
  }

  @Test
  public void aSyntaxErrorIsReportedUnlessItIsInABody() throws IOException, CoreException {
    Path root = Sample.of("""
        //- src/Body.java
        public class Body { @org.testng.annotations.Test public void first() { int = ; } }
        //- src/Header.java
        public class Header { @org.testng.annotations.Test public void first( {} }
        """);
    try (Core core = new Core(() -> Sample.BINARY, HeadlessPsi.of(root))) {
      JsonObject json = Views.json(core, core.target(List.of(root)));
      assertEquals(Views.texts(json.get("diagnostics"), "code"), List.of("syntax-error"));
      assertEquals(Views.texts(json.get("diagnostics"), "file"), List.of("src/Header.java"));
    }
  }

  @Test
  public void withNoFrameworkOnTheClassPathTheCoreParses() throws IOException, CoreException {
    Path root = Sample.of(SOUND);
    assertTrue(idsIn(root, new HeadlessPsi(List.of(root.resolve("src")))).contains("Sound::first"));
  }

  @Test
  public void classesWithoutTestsAreNotSent() throws IOException, CoreException {
    Path root = Sample.of(SOUND);
    try (Core core = new Core(() -> Sample.BINARY, HeadlessPsi.of(root))) {
      JsonObject declarations = core.target(List.of(root)).getAsJsonObject("declarations");
      assertEquals(Views.texts(declarations.get("classes"), "name"), List.of("Sound", "Sound$Inner"));
    }
  }

  @Test
  public void inheritancePastTheLimitIsNamed() throws IOException {
    Path root = Sample.of("//- src/C0.java\n@org.testng.annotations.Test class C0 {}\n" + IntStream.rangeClosed(1, 201)
        .mapToObj(level -> "class C" + level + " extends C" + (level - 1) + " {}\n").collect(Collectors.joining()));
    String message = expectThrows(CoreException.class, () -> idsIn(root, HeadlessPsi.of(root))).getMessage();
    assertTrue(message.contains("C201 has more than 200 levels of supertypes"), message);
  }

  @Test
  public void aCaretBelongsToTheNearestNamedClass() throws IOException {
    Path root = Sample.of(SOUND);
    Path path = root.resolve("src/Sound.java");
    HeadlessPsi psi = HeadlessPsi.of(root);
    PsiFile file = psi.fileAt(path);
    assertEquals(caretAt(file, "import"), Optional.of(new Caret(path, 1, "Sound", null, false)));
    assertEquals(caretAt(file, "anonymous"), Optional.of(new Caret(path, 4, "Sound", "first", false)));
    assertEquals(caretAt(file, "field"), Optional.of(new Caret(path, 6, "Sound", null, false)));
    assertEquals(caretAt(file, "nested"), Optional.of(new Caret(path, 7, "Sound$Inner", "second", false)));
    assertFalse(Carets.at(psi.fileAt(root.resolve("src/Plain.java")), 0).isPresent());
  }

  private static Optional<Caret> caretAt(PsiFile file, String text) {
    return Carets.at(file, file.getText().indexOf(text));
  }

  private static List<String> idsIn(Path root, HeadlessPsi psi) throws CoreException {
    try (Core core = new Core(() -> Sample.BINARY, psi)) {
      JsonObject json = Views.json(core, core.target(List.of(root)));
      return Views.texts(json.getAsJsonArray("scopes").get(0).getAsJsonObject().get("nodes"), "id");
    }
  }
}
