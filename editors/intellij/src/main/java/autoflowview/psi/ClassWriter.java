package autoflowview.psi;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiJavaCodeReferenceElement;
import com.intellij.psi.PsiMethod;
import com.intellij.psi.PsiReferenceList;
import com.intellij.psi.util.JavaPsiRecordUtil;
import com.intellij.psi.util.PsiTreeUtil;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Writes one class, and adds those that it points to to the table. */
final class ClassWriter {
  private final Places places;
  private final Problems problems;
  private final ClassTable table;
  private final AnnotationWriter annotations;
  private final MethodWriter methods;

  ClassWriter(Places places, Problems problems, AnnotationWriter annotations) {
    this.places = places;
    this.problems = problems;
    this.table = annotations.table();
    this.annotations = annotations;
    this.methods = new MethodWriter(annotations);
  }

  /** As written, the superclass first. They are read from the index, so the file need not be parsed. */
  static List<TypeUse> supertypesOf(PsiClass type) {
    return Stream.concat(typesIn(type.getExtendsList()), typesIn(type.getImplementsList())).toList();
  }

  JsonObject write(PsiClass type) {
    String library = Places.libraryOf(type);
    Fields fields = new Fields().with("name", TypeUse.nameOf(type)).with("kind", kindOf(type)).withModifiersOf(type)
        .with("library", library).with("outer", table.add(type.getContainingClass()))
        .with("annotations", annotations.write(type.getAnnotations()));
    if (library == null) {
      fields.with("file", places.pathOf(type)).with("nameSpan", Places.spanOf(type.getNameIdentifier()))
          .with("incomplete", problems.hasSyntaxError(type.getContainingFile()));
    }
    addSupertypes(type, fields);
    List<PsiMethod> written = ClassTable.writtenMethodsOf(type);
    Stream<JsonObject> constructors = written.stream()
        .filter(it -> it.isConstructor() && (library != null || !JavaPsiRecordUtil.isCompactConstructor(it)))
        .map(methods::write);
    Stream<JsonObject> header =
        Stream.of(type).filter(it -> it.isRecord() && library == null).map(methods::writeHeaderOf);
    return fields.with("methods", written.stream().filter(it -> !it.isConstructor()).map(methods::write))
        .with("constructors", Stream.concat(header, constructors)).json();
  }

  private static String kindOf(PsiClass type) {
    if (type.isInterface()) {
      return type.isAnnotationType() ? "annotation" : "interface";
    }
    if (type.isEnum()) {
      return "enum";
    }
    return type.isRecord() ? "record" : "class";
  }

  private static Stream<TypeUse> typesIn(PsiReferenceList list) {
    return list == null ? Stream.empty() : Arrays.stream(list.getReferencedTypes()).map(TypeUse::of);
  }

  private void addSupertypes(PsiClass type, Fields fields) {
    boolean isSuperclass = !type.isInterface() && typesIn(type.getExtendsList()).findAny().isPresent();
    List<JsonPrimitive> interfaces = new ArrayList<>();
    List<JsonPrimitive> unknownInterfaces = new ArrayList<>();
    for (TypeUse supertype : supertypesOf(type)) {
      PsiClass known = supertype.toDeclare();
      // A cycle is a slip in half-written code, and must not cost the other flows.
      Integer index = known == null || known.equals(type) || known.isInheritor(type, true) ? null : table.add(known);
      String unknown = index == null ? supertype.name() : null;
      if (unknown == null || !supertype.isJdk()) {
        if (isSuperclass) {
          fields.with("superclass", index).with("unknownSuperclass", unknown)
              .with("superclassSpan", superclassSpanOf(type));
        } else if (index != null) {
          interfaces.add(new JsonPrimitive(index));
        } else {
          unknownInterfaces.add(new JsonPrimitive(unknown));
        }
      } else if (!isSuperclass) {
        fields.with("jdkInterface", true);
      }
      isSuperclass = false;
    }
    fields.with("interfaces", interfaces.stream()).with("unknownInterfaces", unknownInterfaces.stream());
  }

  private static JsonArray superclassSpanOf(PsiClass type) {
    return Places.libraryOf(type) != null
        ? null : Places.spanOf(PsiTreeUtil.getChildOfType(type.getExtendsList(), PsiJavaCodeReferenceElement.class));
  }
}
