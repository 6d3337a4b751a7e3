package autoflowview.psi;

import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiMethod;
import com.intellij.psi.impl.source.PsiExtensibleClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes to declare, each with the index that others refer to it by. */
final class ClassTable {
  private final List<PsiClass> classes = new ArrayList<>();
  private final Map<PsiClass, Integer> indexes = new HashMap<>();

  /** Without those that the compiler or Lombok adds. */
  static List<PsiMethod> writtenMethodsOf(PsiClass type) {
    return type instanceof PsiExtensibleClass written ? written.getOwnMethods() : List.of(type.getMethods());
  }

  static List<PsiClass> writtenClassesIn(PsiClass type) {
    return type instanceof PsiExtensibleClass written ? written.getOwnInnerClasses() : List.of(type.getInnerClasses());
  }

  int size() {
    return classes.size();
  }

  PsiClass get(int index) {
    return classes.get(index);
  }

  /** Adds the whole top-level class around it, so that nested classes come in source order. Null gives null. */
  Integer add(PsiClass type) {
    if (type == null) {
      return null;
    }
    if (!indexes.containsKey(type)) {
      PsiClass top = type;
      while (top.getContainingClass() != null) {
        top = top.getContainingClass();
      }
      addWithNested(top);
      addWithNested(type);
    }
    return indexes.get(type);
  }

  private void addWithNested(PsiClass type) {
    if (type.getName() != null && indexes.putIfAbsent(type, classes.size()) == null) {
      classes.add(type);
      writtenClassesIn(type).forEach(this::addWithNested);
    }
  }
}
