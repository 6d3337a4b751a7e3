package autoflowview.psi;

import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiModifierListOwner;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Tells which classes may hold tests: those that lead to a framework through supertypes or annotations. */
final class Candidates {
  /** Past the core's limit, a class is declared so that the core can say so. */
  private static final int DEEPEST_INHERITANCE = 200;

  private final Map<PsiClass, Boolean> answers = new HashMap<>();
  private boolean hasResolvedFramework;

  boolean mayHoldTests(PsiClass type) {
    return reachesFramework(type, 0) || ClassTable.writtenClassesIn(type).stream().anyMatch(this::mayHoldTests);
  }

  /** Whether any of the framework's types that were met is on the class path. */
  boolean hasResolvedFramework() {
    return hasResolvedFramework;
  }

  private boolean reachesFramework(PsiClass type, int depth) {
    Boolean known = answers.putIfAbsent(type, false);
    if (known != null) {
      return known;
    }
    boolean answer = depth > DEEPEST_INHERITANCE;
    for (var uses = typesUsedBy(type).iterator(); !answer && uses.hasNext();) {
      answer = reachesFramework(uses.next(), depth);
    }
    answers.put(type, answer);
    return answer;
  }

  private boolean reachesFramework(TypeUse use, int depth) {
    if (use.isFramework()) {
      hasResolvedFramework |= use.resolved() != null;
      return true;
    }
    return use.toDeclare() != null && reachesFramework(use.toDeclare(), depth + 1);
  }

  private static Stream<TypeUse> typesUsedBy(PsiClass type) {
    Stream<TypeUse> annotationTypes =
        Stream.<PsiModifierListOwner>concat(Stream.of(type), ClassTable.writtenMethodsOf(type).stream())
            .flatMap(owner -> Arrays.stream(owner.getAnnotations())).map(TypeUse::of);
    return Stream.concat(annotationTypes, ClassWriter.supertypesOf(type).stream());
  }
}
