package autoflowview;

import static com.intellij.core.CoreApplicationEnvironment.registerApplicationExtensionPoint;
import static com.intellij.core.CoreApplicationEnvironment.registerExtensionPoint;

import autoflowview.client.Sources;
import autoflowview.client.Wanted;
import autoflowview.psi.Extractor;
import com.google.gson.JsonObject;
import com.intellij.core.JavaCoreApplicationEnvironment;
import com.intellij.core.JavaCoreProjectEnvironment;
import com.intellij.lang.jvm.facade.JvmElementProvider;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Disposer;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.pom.java.InternalPersistentJavaLanguageLevelReaderService;
import com.intellij.psi.JavaModuleSystem;
import com.intellij.psi.PsiElementFinder;
import com.intellij.psi.PsiFile;
import com.intellij.psi.PsiManager;
import com.intellij.psi.augment.PsiAugmentProvider;
import com.intellij.psi.impl.JavaClassSupersImpl;
import com.intellij.psi.impl.PsiElementFinderImpl;
import com.intellij.psi.util.JavaClassSupers;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jetbrains.kotlin.cli.jvm.modules.CoreJrtFileSystem;

/** A project of real PSI, without an IDE around it. */
final class HeadlessPsi implements Sources {
  static final List<Path> FRAMEWORKS =
      Arrays.stream(System.getProperty("afv.frameworks").split(File.pathSeparator)).map(Path::of).toList();

  private static final Disposable LIFETIME = Disposer.newDisposable();
  private static final JavaCoreApplicationEnvironment APPLICATION = new JavaCoreApplicationEnvironment(LIFETIME);
  private static final VirtualFile JDK =
      new CoreJrtFileSystem().findFileByPath(System.getProperty("java.home") + "!/modules/java.base");

  static {
    APPLICATION.registerApplicationService(InternalPersistentJavaLanguageLevelReaderService.class,
        new InternalPersistentJavaLanguageLevelReaderService.DefaultImpl());
    APPLICATION.registerApplicationService(JavaClassSupers.class, new JavaClassSupersImpl());
    registerApplicationExtensionPoint(PsiAugmentProvider.EP_NAME, PsiAugmentProvider.class);
    registerApplicationExtensionPoint(JavaModuleSystem.EP_NAME, JavaModuleSystem.class);
  }

  private final Project project;

  /** The class path holds source folders and jars. */
  HeadlessPsi(List<Path> classPath) {
    JavaCoreProjectEnvironment environment = new JavaCoreProjectEnvironment(LIFETIME, APPLICATION);
    project = environment.getProject();
    registerExtensionPoint(project.getExtensionArea(), PsiElementFinder.EP.getName(), PsiElementFinder.class);
    registerExtensionPoint(project.getExtensionArea(), "com.intellij.jvm.elementProvider", JvmElementProvider.class);
    PsiElementFinder.EP.getPoint(project).registerExtension(new PsiElementFinderImpl(project), LIFETIME);
    for (Path entry : classPath) {
      if (Files.isDirectory(entry)) {
        environment.addSourcesToClasspath(APPLICATION.getLocalFileSystem().findFileByIoFile(entry.toFile()));
      } else {
        environment.addJarToClassPath(entry.toFile());
      }
    }
    environment.addSourcesToClasspath(JDK);
  }

  /** With the usual source folders, TestNG and JUnit. */
  static HeadlessPsi of(Path root, Path... jars) {
    Stream<Path> sources = Stream.of("src/test/java", "src/main/java", "src", "stubs").map(root::resolve);
    return new HeadlessPsi(Stream.of(sources.filter(Files::exists), Stream.of(jars), FRAMEWORKS.stream())
        .flatMap(paths -> paths).toList());
  }

  PsiFile fileAt(Path path) {
    return PsiManager.getInstance(project).findFile(APPLICATION.getLocalFileSystem().findFileByIoFile(path.toFile()));
  }

  @Override
  public Optional<JsonObject> declare(Wanted wanted) {
    return Extractor.declare(project, wanted);
  }

  @Override
  public Map<Path, String> unsavedFiles() {
    return Map.of();
  }
}
