package autoflowview.psi;

import com.google.gson.JsonArray;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.util.TextRange;
import com.intellij.openapi.vfs.StandardFileSystems;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.psi.PsiCompiledElement;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiFileSystemItem;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;

/** Where an element lies, in the core's terms. */
record Places(Path root) {
  VirtualFile find(String path) {
    return StandardFileSystems.local().findFileByPath(withSlashes(root.resolve(path).normalize()));
  }

  String pathOf(PsiElement element) {
    Path file = Path.of(fileOf(element).getPath());
    // There is no relative path between two Windows drives.
    return withSlashes(root.getRoot().equals(file.getRoot()) ? root.relativize(file) : file);
  }

  /** Orders sources before libraries, and then by how much of their path they share with {@code from}. */
  Comparator<PsiElement> nearestTo(String from) {
    return Comparator.comparingInt(element -> libraryOf(element) != null
        ? 1 : -Arrays.mismatch(pathOf(element).split("/"), (from + "/.").split("/")));
  }

  /** The name of the jar that holds the element; null if it is in a source file. */
  static String libraryOf(PsiElement element) {
    VirtualFile file = fileOf(element);
    if (file == null) {
      return "generated code";
    }
    int jarEnd = file.getPath().indexOf("!/");
    if (jarEnd >= 0 && !file.isInLocalFileSystem()) {
      return new File(file.getPath().substring(0, jarEnd)).getName();
    }
    return element instanceof PsiCompiledElement ? file.getName() : null;
  }

  static JsonArray spanOf(PsiElement element) {
    return spanOf(element, element);
  }

  /** Null for what has no place in a source file. Asking a compiled element for its range would decompile it. */
  static JsonArray spanOf(PsiElement first, PsiElement last) {
    if (first == null || last == null || libraryOf(first) != null) {
      return null;
    }
    Document document = first.getContainingFile().getViewProvider().getDocument();
    TextRange start = first.getTextRange();
    TextRange end = last.getTextRange();
    if (document == null || start == null || end == null || end.getEndOffset() < start.getStartOffset()) {
      return null;
    }
    JsonArray span = new JsonArray(4);
    for (int offset : new int[] {start.getStartOffset(), end.getEndOffset()}) {
      int line = document.getLineNumber(offset);
      span.add(line + 1);
      span.add(offset - document.getLineStartOffset(line) + 1);
    }
    return span;
  }

  private static VirtualFile fileOf(PsiElement element) {
    if (element instanceof PsiFileSystemItem item) {
      return item.getVirtualFile();
    }
    PsiFile file = element.getContainingFile();
    return file == null ? null : file.getVirtualFile();
  }

  private static String withSlashes(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }
}
