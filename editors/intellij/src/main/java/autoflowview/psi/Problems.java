package autoflowview.psi;

import com.google.gson.JsonObject;
import com.intellij.psi.PsiAnnotation;
import com.intellij.psi.PsiCodeBlock;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiErrorElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiJavaFile;
import com.intellij.psi.PsiLiteralExpression;
import com.intellij.psi.SyntaxTraverser;
import com.intellij.psi.util.PsiTreeUtil;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds what is wrong with source files outside their method bodies, where it could hide a declaration. */
final class Problems {
  private final Places places;
  private final Map<PsiFile, Boolean> damaged = new HashMap<>();
  private final List<JsonObject> found = new ArrayList<>();
  private boolean hasUnreadEscape;

  Problems(Places places) {
    this.places = places;
  }

  boolean hasSyntaxError(PsiFile file) {
    return file instanceof PsiJavaFile && damaged.computeIfAbsent(file, this::inspect);
  }

  /** Java allows a Unicode escape anywhere, but PSI reads one only in a literal or a comment. */
  boolean hasUnreadEscape() {
    return hasUnreadEscape;
  }

  Stream<JsonObject> all() {
    return found.stream();
  }

  private boolean inspect(PsiFile file) {
    SyntaxTraverser<PsiElement> headers =
        SyntaxTraverser.<PsiElement>psiTraverser(file).expand(it -> !(it instanceof PsiCodeBlock));
    List<PsiErrorElement> errors = headers.filter(PsiErrorElement.class).toList();
    if (!errors.isEmpty()) {
      found.add(problemAt(errors.get(0), "syntax").with("message", errors.get(0).getErrorDescription()).json());
      String text = file.getText();
      hasUnreadEscape |= errors.stream().anyMatch(error -> text.startsWith("\\u", error.getTextOffset()));
    }
    PsiElement garbled = headers.filter(PsiLiteralExpression.class).find(
        literal -> literal.textContains('\uFFFD') && PsiTreeUtil.getParentOfType(literal, PsiAnnotation.class) != null);
    if (garbled != null) {
      found.add(problemAt(garbled, "encoding").json());
    }
    return !errors.isEmpty();
  }

  private Fields problemAt(PsiElement element, String kind) {
    return new Fields().with("kind", kind).with("file", places.pathOf(element)).with("span", Places.spanOf(element));
  }
}
