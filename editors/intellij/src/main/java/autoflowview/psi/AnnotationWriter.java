package autoflowview.psi;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.intellij.psi.JavaPsiFacade;
import com.intellij.psi.PsiAnnotation;
import com.intellij.psi.PsiAnnotationMemberValue;
import com.intellij.psi.PsiArrayInitializerMemberValue;
import com.intellij.psi.PsiClassObjectAccessExpression;
import com.intellij.psi.PsiClassType;
import com.intellij.psi.PsiEnumConstant;
import com.intellij.psi.PsiLiteralExpression;
import com.intellij.psi.PsiNameValuePair;
import com.intellij.psi.PsiReferenceExpression;
import com.intellij.psi.PsiTypeElement;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes annotations with their values evaluated. */
record AnnotationWriter(ClassTable table) {
  Stream<JsonObject> write(PsiAnnotation... annotations) {
    return Arrays.stream(annotations).flatMap(AnnotationWriter::withRepeated)
        .filter(it -> !TypeUse.of(it).name().isEmpty()).map(this::annotation);
  }

  /** What a container such as {@code @Tags} holds counts as written beside it, as it does for reflection. */
  private static Stream<PsiAnnotation> withRepeated(PsiAnnotation container) {
    Stream<PsiAnnotation> repeated = valuesOf(container.findDeclaredAttributeValue("value"))
        .filter(PsiAnnotation.class::isInstance).map(PsiAnnotation.class::cast)
        .filter(item -> simpleNameOf(container).equals(simpleNameOf(item) + "s"));
    return Stream.concat(Stream.of(container), repeated);
  }

  private static String simpleNameOf(PsiAnnotation annotation) {
    String name = TypeUse.of(annotation).name();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static Stream<PsiAnnotationMemberValue> valuesOf(PsiAnnotationMemberValue value) {
    return value instanceof PsiArrayInitializerMemberValue list
        ? Arrays.stream(list.getInitializers()) : Stream.ofNullable(value);
  }

  private JsonObject annotation(PsiAnnotation annotation) {
    TypeUse type = TypeUse.of(annotation);
    return new Fields().with("type", type.name()).with("declaration", table.add(type.toDeclare()))
        .with("span", Places.spanOf(annotation, annotation.getNameReferenceElement()))
        .with("attributes", Arrays.stream(annotation.getParameterList().getAttributes()).map(this::attribute)).json();
  }

  private JsonObject attribute(PsiNameValuePair pair) {
    Stream<PsiAnnotationMemberValue> values = valuesOf(pair.getValue());
    return new Fields().with("name", Objects.requireNonNullElse(pair.getName(), "value"))
        .with("values", values.map(value -> value(value).with("span", Places.spanOf(value)).json())).json();
  }

  private Fields value(PsiAnnotationMemberValue value) {
    if (value instanceof PsiClassObjectAccessExpression access) {
      return classValue(access.getOperand());
    }
    if (value instanceof PsiReferenceExpression name && name.resolve() instanceof PsiEnumConstant constant) {
      return ofKind("enumConstant").with("value", constant.getName());
    }
    Object constant =
        JavaPsiFacade.getInstance(value.getProject()).getConstantEvaluationHelper().computeConstantExpression(value);
    if (constant instanceof String text) {
      return ofKind("string").with("value", text)
          .with("literal", value instanceof PsiLiteralExpression && !value.getText().startsWith("\"\"\""));
    }
    if (constant instanceof Boolean flag) {
      return ofKind("boolean").with("value", new JsonPrimitive(flag));
    }
    if (constant instanceof Character letter) {
      return ofKind("number").with("value", (int) letter);
    }
    if (constant instanceof Number number && !(number instanceof Double || number instanceof Float)) {
      return ofKind("number").with("value", number);
    }
    return ofKind("unknown").with("value", Objects.requireNonNullElse(value.getText(), ""));
  }

  private Fields classValue(PsiTypeElement operand) {
    TypeUse use = operand.getType() instanceof PsiClassType type
        ? TypeUse.of(type) : new TypeUse(operand.getType().getCanonicalText(), null);
    return ofKind("class").with("value", use.name()).with("declaration", table.add(use.toDeclare()));
  }

  private static Fields ofKind(String kind) {
    return new Fields().with("kind", kind);
  }
}
