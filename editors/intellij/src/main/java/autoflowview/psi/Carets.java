package autoflowview.psi;

import autoflowview.client.Caret;
import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiJavaFile;
import com.intellij.psi.PsiMethod;
import com.intellij.psi.PsiModifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Tells which class and method a caret stands in. Local and anonymous classes count as part of their method. */
public final class Carets {
  private Carets() {}

  /** Empty if the file holds no tests. It needs a read action and finished indexes. */
  public static Optional<Caret> at(PsiFile file, int offset) {
    if (!(file instanceof PsiJavaFile source) || Places.libraryOf(file) != null
        || Arrays.stream(source.getClasses()).noneMatch(new Candidates()::mayHoldTests)) {
      return Optional.empty();
    }
    PsiClass type = source.getClasses()[0];
    String method = null;
    for (PsiElement at = file.findElementAt(offset); at != null && at != file; at = at.getParent()) {
      if (at instanceof PsiMethod enclosing) {
        method = enclosing.isConstructor() ? null : enclosing.getName();
      } else if (at instanceof PsiClass enclosing && enclosing.getQualifiedName() != null) {
        type = enclosing;
        break;
      }
    }
    int line = file.getViewProvider().getDocument().getLineNumber(Math.min(offset, file.getTextLength())) + 1;
    return Optional.of(new Caret(Path.of(file.getVirtualFile().getPath()), line, TypeUse.nameOf(type), method,
        type.hasModifierProperty(PsiModifier.ABSTRACT)));
  }
}
