package autoflowview.psi;

import autoflowview.client.Wanted;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.intellij.openapi.progress.ProgressManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.psi.JavaPsiFacade;
import com.intellij.psi.PsiClass;
import com.intellij.psi.PsiDirectory;
import com.intellij.psi.PsiJavaFile;
import com.intellij.psi.PsiManager;
import com.intellij.psi.PsiModifierList;
import com.intellij.psi.PsiPackage;
import com.intellij.psi.PsiPackageStatement;
import com.intellij.psi.search.GlobalSearchScope;
import com.intellij.psi.util.PsiUtil;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns PSI into the core's declarations (docs/declarations.md). It needs a read action and finished indexes. */
public final class Extractor {
  private static final int VERSION = 1;
  private static final Set<String> OTHER_LANGUAGES = Set.of("kt", "groovy", "scala");

  private final Project project;
  private final Places places;
  private final ClassTable table = new ClassTable();
  private final AnnotationWriter annotations = new AnnotationWriter(table);
  private final Candidates candidates = new Candidates();
  private final Map<String, Fields> packages = new TreeMap<>();
  private final Set<String> visitedPackages = new HashSet<>();

  private Extractor(Project project, Path root) {
    this.project = project;
    this.places = new Places(root);
  }

  /**
   * Empty where the core's own parser would do better: if no test framework is on the class path, as before a build is
   * imported, or if a declaration is spelt with Unicode escapes.
   */
  public static Optional<JsonObject> declare(Project project, Wanted wanted) {
    return new Extractor(project, Path.of(wanted.root())).declareAll(wanted);
  }

  private Optional<JsonObject> declareAll(Wanted wanted) {
    wanted.files().forEach(this::addCandidatesOf);
    wanted.classes().forEach(this::addByName);
    if (!candidates.hasResolvedFramework()) {
      return Optional.empty();
    }
    Problems problems = new Problems(places);
    ClassWriter writer = new ClassWriter(places, problems, annotations);
    JsonArray classes = new JsonArray();
    // Writing a class can add others to the table.
    while (classes.size() < table.size()) {
      ProgressManager.checkCanceled();
      PsiClass type = table.get(classes.size());
      JsonObject written = writer.write(type);
      classes.add(written);
      if (written.has("file")) {
        String packageName = Objects.requireNonNullElse(PsiUtil.getPackageName(type), "");
        addPackage(packageName, places.pathOf(type));
        packageNamed(packageName).with("mayHoldMore", written.has("incomplete"));
      }
    }
    if (problems.hasUnreadEscape()) {
      return Optional.empty();
    }
    return Optional.of(new Fields().with("version", VERSION).with("classes", classes).with("problems", problems.all())
        .with("packages", packages.values().stream().map(Fields::json)).json());
  }

  private void addCandidatesOf(String path) {
    ProgressManager.checkCanceled();
    VirtualFile file = places.find(path);
    if (file != null && PsiManager.getInstance(project).findFile(file) instanceof PsiJavaFile source
        && Arrays.stream(source.getClasses()).anyMatch(candidates::mayHoldTests)) {
      Arrays.stream(source.getClasses()).forEach(table::add);
    }
  }

  private void addByName(Wanted.NamedClass named) {
    int dot = named.name().lastIndexOf('.');
    int dollar = named.name().indexOf('$', dot + 2);
    String topLevel = dollar < 0 ? named.name() : named.name().substring(0, dollar);
    PsiClass[] found = JavaPsiFacade.getInstance(project).findClasses(topLevel, GlobalSearchScope.allScope(project));
    Optional<PsiClass> nearest = Arrays.stream(found).min(places.nearestTo(named.from()));
    if (nearest.isPresent()) {
      candidates.mayHoldTests(nearest.get());
      table.add(nearest.get());
      return;
    }
    String packageName = named.name().substring(0, Math.max(dot, 0));
    if (sourceFoldersOf(packageName).anyMatch(folder -> folder.getFiles().length > 0)) {
      addPackage(packageName, named.from());
    }
  }

  private Stream<PsiDirectory> sourceFoldersOf(String packageName) {
    PsiPackage found = JavaPsiFacade.getInstance(project).findPackage(packageName);
    return found == null ? Stream.empty()
        : Arrays.stream(found.getDirectories()).filter(folder -> Places.libraryOf(folder) == null);
  }

  private void addPackage(String name, String from) {
    if (!visitedPackages.add(name)) {
      return;
    }
    packageNamed(name).with("mayHoldMore",
        sourceFoldersOf(name).flatMap(folder -> Arrays.stream(folder.getVirtualFile().getChildren()))
            .anyMatch(file -> OTHER_LANGUAGES.contains(String.valueOf(file.getExtension()))));
    for (int end = name.length(); end > 0; end = name.lastIndexOf('.', end - 1)) {
      // Java never loads a parent package that has no classes, so its annotations reach nothing.
      if (end < name.length() && !hasClasses(name.substring(0, end))) {
        continue;
      }
      sourceFoldersOf(name.substring(0, end)).map(folder -> folder.findFile("package-info.java"))
          .filter(PsiJavaFile.class::isInstance).min(places.nearestTo(from))
          .map(file -> ((PsiJavaFile) file).getPackageStatement()).ifPresent(this::addPackageInfo);
    }
  }

  private boolean hasClasses(String packageName) {
    return sourceFoldersOf(packageName).flatMap(folder -> Arrays.stream(folder.getFiles()))
        .anyMatch(file -> file instanceof PsiJavaFile && !file.getName().equals("package-info.java"));
  }

  private void addPackageInfo(PsiPackageStatement statement) {
    PsiModifierList list = statement.getAnnotationList();
    if (list != null && list.getAnnotations().length > 0
        && !packageNamed(statement.getPackageName()).json().has("file")) {
      packageNamed(statement.getPackageName()).with("file", places.pathOf(statement))
          .with("annotations", annotations.write(list.getAnnotations()));
    }
  }

  private Fields packageNamed(String name) {
    return packages.computeIfAbsent(name, key -> new Fields().with("name", key));
  }
}
