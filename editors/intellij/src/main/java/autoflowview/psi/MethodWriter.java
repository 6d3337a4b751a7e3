package autoflowview.psi;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.intellij.psi.PsiAnnotation;
import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiClassType;
import com.intellij.psi.PsiCodeBlock;
import com.intellij.psi.PsiComment;
import com.intellij.psi.PsiElement;
import com.intellij.psi.PsiMethod;
import com.intellij.psi.PsiMethodCallExpression;
import com.intellij.psi.PsiModifier;
import com.intellij.psi.PsiPrimitiveType;
import com.intellij.psi.PsiReferenceExpression;
import com.intellij.psi.PsiStatement;
import com.intellij.psi.PsiSuperExpression;
import com.intellij.psi.PsiThrowStatement;
import com.intellij.psi.PsiType;
import com.intellij.psi.PsiTypeElement;
import com.intellij.psi.PsiTypeParameter;
import com.intellij.psi.PsiTypes;
import com.intellij.psi.PsiVariable;
import com.intellij.psi.PsiWhiteSpace;
import com.intellij.psi.util.PsiTreeUtil;
import com.intellij.psi.util.TypeConversionUtil;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes methods and constructors as the JVM will see them. */
record MethodWriter(AnnotationWriter annotations) {
  private static final Pattern MAY_BE_IDLE = Pattern.compile("\\{\\s*(\\}|/|throw)");

  JsonObject write(PsiMethod method) {
    Fields fields = new Fields().with("name", method.getName()).withModifiersOf(method)
        .with("final", method.hasModifierProperty(PsiModifier.FINAL))
        .with("returnsVoid", returnsVoid(method)).with("annotations", annotations.write(annotationsOf(method)))
        .with("parameters", parameters(method.getParameterList().getParameters())).with("bridges", bridgesOf(method));
    if (Places.libraryOf(method) == null) {
      fields.with("nameSpan", Places.spanOf(method.getNameIdentifier())).with("headerSpan", headerSpanOf(method))
          .with("superCalls", superCallsIn(method.getBody()).map(JsonPrimitive::new))
          .with("doesNothing", returnsVoid(method) && isIdle(method.getBody()));
      if (method.getReturnType() != null && !returnsVoid(method) && method.getAnnotations().length > 0) {
        fields.with("returnType", erased(method.getReturnType()));
      }
    }
    return fields.json();
  }

  /** The constructor that a record's header stands for. */
  JsonObject writeHeaderOf(PsiClass recordType) {
    JsonArray span = Places.spanOf(recordType.getNameIdentifier());
    JsonObject json = new Fields().with("name", recordType.getName()).withModifiersOf(recordType)
        .with("parameters", parameters(recordType.getRecordComponents()))
        .with("nameSpan", span).with("headerSpan", span).json();
    json.remove("static");
    return json;
  }

  private static boolean returnsVoid(PsiMethod method) {
    return PsiTypes.voidType().equals(method.getReturnType());
  }

  /** PSI gives those that follow the type parameters to the return type. */
  private static PsiAnnotation[] annotationsOf(PsiMethod method) {
    PsiTypeElement type =
        method.hasTypeParameters() && Places.libraryOf(method) == null ? method.getReturnTypeElement() : null;
    Stream<PsiAnnotation> late = PsiTreeUtil.getChildrenOfTypeAsList(type, PsiAnnotation.class).stream();
    return Stream.concat(Arrays.stream(method.getAnnotations()), late).toArray(PsiAnnotation[]::new);
  }

  private Stream<JsonObject> parameters(PsiVariable... parameters) {
    return Arrays.stream(parameters).map(parameter -> new Fields().with("type", erased(parameter.getType()))
        .with("annotations", annotations.write(parameter.getAnnotations())).json());
  }

  private static JsonObject erased(PsiType type) {
    Fields fields = new Fields().with("dimensions", type.getArrayDimensions() > 0 ? type.getArrayDimensions() : null);
    PsiType element = type.getDeepComponentType();
    if (element instanceof PsiClassType written && written.resolve() instanceof PsiTypeParameter) {
      element = TypeConversionUtil.erasure(element);
    }
    if (!(element instanceof PsiClassType classType)) {
      return fields.with("kind", element instanceof PsiPrimitiveType ? "primitive" : "unresolved")
          .with("name", element.getCanonicalText()).json();
    }
    TypeUse use = TypeUse.of(classType);
    if (use.resolved() != null) {
      fields.with("kind", use.resolved().isInterface() ? "interface" : "class");
    } else {
      fields.with("kind", use.name().contains(".") ? "library" : "unresolved");
    }
    return fields.with("name", use.name()).json();
  }

  private static JsonArray signatureOf(PsiMethod method) {
    return Fields.listOf(Arrays.stream(method.getParameterList().getParameters()).map(it -> erased(it.getType())));
  }

  private static Stream<JsonArray> bridgesOf(PsiMethod method) {
    boolean mayBeCalled = method.getAnnotations().length > 0
        || returnsVoid(method) && method.hasModifierProperty(PsiModifier.PUBLIC);
    if (!mayBeCalled || method.isConstructor() || !method.hasParameters()) {
      return Stream.empty();
    }
    List<PsiMethod> overridden = new ArrayList<>(List.of(method));
    Set<JsonArray> signatures = new LinkedHashSet<>();
    for (int next = 0; next < overridden.size(); next++) {
      signatures.add(signatureOf(overridden.get(next)));
      Arrays.stream(overridden.get(next).findSuperMethods()).filter(it -> !overridden.contains(it))
          .forEach(overridden::add);
    }
    return signatures.stream().skip(1);
  }

  private static JsonArray headerSpanOf(PsiMethod method) {
    PsiElement first = method.getFirstChild();
    while (first instanceof PsiComment || first instanceof PsiWhiteSpace
        || first != null && first.getTextLength() == 0) {
      first = first.getNextSibling();
    }
    boolean throwsAny = method.getThrowsList().getReferencedTypes().length > 0;
    return Places.spanOf(first, throwsAny ? method.getThrowsList() : method.getParameterList());
  }

  /** Empty, or it starts by throwing. The text mostly tells that it is not, without parsing the body. */
  private static boolean isIdle(PsiCodeBlock body) {
    if (body == null || !MAY_BE_IDLE.matcher(body.getText()).lookingAt()) {
      return false;
    }
    PsiStatement[] statements = body.getStatements();
    return statements.length == 0 || statements[0] instanceof PsiThrowStatement;
  }

  private static Stream<String> superCallsIn(PsiCodeBlock body) {
    // A body is parsed only when it is entered.
    if (body == null || !body.getText().contains("super")) {
      return Stream.empty();
    }
    return PsiTreeUtil.findChildrenOfType(body, PsiSuperExpression.class).stream()
        // An anonymous or local class has another superclass.
        .filter(it -> it.getQualifier() != null
            || !PsiTreeUtil.isAncestor(body, PsiTreeUtil.getParentOfType(it, PsiClass.class), true))
        .map(it -> it.getParent() instanceof PsiReferenceExpression name
            && name.getParent() instanceof PsiMethodCallExpression ? name.getReferenceName() : null)
        .filter(Objects::nonNull).distinct();
  }
}
