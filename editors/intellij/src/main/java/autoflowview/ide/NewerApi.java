package autoflowview.ide;

import autoflowview.client.CoreException;
import com.intellij.openapi.project.Project;
import java.lang.reflect.Method;

/** The calls that only some of the supported IDEs have. They are found by name, so that the plugin loads in all. */
public record NewerApi(ClassLoader platform) {
  /** 2025.2 has a new call, and deprecates the only one of 2025.1. With neither, no project is trusted. */
  public boolean isTrusted(Project project) {
    Method current = find("com.intellij.ide.trustedProjects.TrustedProjects", "isProjectTrusted", Project.class);
    Method check =
        current != null ? current : find("com.intellij.ide.impl.TrustedProjects", "isTrusted", Project.class);
    try {
      return check != null && (Boolean) check.invoke(null, project);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("The IDE could not say whether the project is trusted", e);
    }
  }

  /** From 2026.2, a saved file reaches the disk later, where a build would not see it. Call it off the UI thread. */
  public void finishSaving() throws CoreException {
    Method flush = find("com.intellij.openapi.vfs.newvfs.ManagingFS", "flushPendingUpdates");
    try {
      if (flush != null) {
        flush.invoke(flush.getDeclaringClass().getMethod("getInstance").invoke(null));
      }
    } catch (ReflectiveOperationException e) {
      throw new CoreException("The files could not be saved", e.getCause() instanceof Exception cause ? cause : e);
    }
  }

  /** Null if this IDE lacks it. */
  private Method find(String className, String name, Class<?>... parameters) {
    try {
      return platform.loadClass(className).getMethod(name, parameters);
    } catch (ClassNotFoundException | NoSuchMethodException e) {
      return null;
    }
  }
}
