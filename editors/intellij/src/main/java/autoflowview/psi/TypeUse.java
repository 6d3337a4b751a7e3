package autoflowview.psi;

import com.intellij.psi.PsiAnnotation;
import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiClassType;
import com.intellij.psi.PsiCompiledElement;
import com.intellij.psi.PsiImportStatement;
import com.intellij.psi.PsiJavaCodeReferenceElement;
import com.intellij.psi.PsiJavaFile;
import com.intellij.psi.PsiNameHelper;
import com.intellij.psi.impl.source.PsiClassReferenceType;
import com.intellij.psi.impl.source.resolve.FileContextUtil;
import com.intellij.psi.util.ClassUtil;
import java.util.Objects;
import java.util.stream.Stream;

/** A mention of a type: its binary name, and its class unless that cannot be found. */
record TypeUse(String name, PsiClass resolved) {
  static String nameOf(PsiClass type) {
    return Objects.requireNonNullElse(ClassUtil.getJVMClassName(type), String.valueOf(type.getName()));
  }

  static TypeUse of(PsiClassType type) {
    return of(type.resolve(), type instanceof PsiClassReferenceType written ? written.getReference() : null,
        type.getCanonicalText());
  }

  static TypeUse of(PsiAnnotation annotation) {
    return of(annotation.resolveAnnotationType(), annotation.getNameReferenceElement(),
        Objects.requireNonNullElse(annotation.getQualifiedName(), ""));
  }

  /** A name that does not resolve, as when a jar is missing, is still certain if it is imported. */
  private static TypeUse of(PsiClass resolved, PsiJavaCodeReferenceElement reference, String text) {
    if (resolved != null) {
      return new TypeUse(nameOf(resolved), resolved);
    }
    String written = PsiNameHelper.getQualifiedClassName(text, true);
    if (reference != null && !(reference instanceof PsiCompiledElement)
        && FileContextUtil.getContextFile(reference) instanceof PsiJavaFile file && file.getImportList() != null) {
      String first = written.split("\\.", 2)[0];
      for (PsiImportStatement statement : file.getImportList().getImportStatements()) {
        String imported = statement.getQualifiedName();
        if (!statement.isOnDemand() && imported != null && imported.endsWith("." + first)) {
          return new TypeUse(imported + written.substring(first.length()).replace('.', '$'), null);
        }
      }
    }
    return new TypeUse(written, null);
  }

  boolean isJdk() {
    return Stream.of("java.", "javax.", "jdk.").anyMatch(name::startsWith);
  }

  boolean isFramework() {
    return Stream.of("org.testng.", "org.junit.", "junit.").anyMatch(name::startsWith);
  }

  /** The class that the core needs to be told about, or null. The rules know the frameworks' own by name. */
  PsiClass toDeclare() {
    if (resolved == null || resolved.getQualifiedName() == null) {
      return null;
    }
    return (isJdk() || isFramework()) && Places.libraryOf(resolved) != null ? null : resolved;
  }
}
