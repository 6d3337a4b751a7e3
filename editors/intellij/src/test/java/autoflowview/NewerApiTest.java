package autoflowview;

import static org.testng.Assert.assertEquals;
import static org.testng.Assert.assertFalse;
import static org.testng.Assert.assertTrue;
import static org.testng.Assert.expectThrows;

import autoflowview.client.CoreException;
import autoflowview.ide.NewerApi;
import com.intellij.openapi.project.Project;
import java.io.IOException;
import java.util.Map;
import org.testng.annotations.Test;

/** The calls that differ between IDEs, on classes that have their published signatures. */
public final class NewerApiTest {
  private static final String OLD_TRUST = "com.intellij.ide.impl.TrustedProjects";
  private static final String NEW_TRUST = "com.intellij.ide.trustedProjects.TrustedProjects";
  private static final String FILES = "com.intellij.openapi.vfs.newvfs.ManagingFS";

  public static final class OldTrust {
    public static boolean isTrusted(Project project) {
      return true;
    }
  }

  public static final class NewTrust {
    public static boolean isProjectTrusted(Project project) {
      return false;
    }
  }

  public static final class FullDisk {
    public static FullDisk getInstance() {
      return new FullDisk();
    }

    public void flushPendingUpdates() throws IOException {
      throw new IOException("the disk is full");
    }
  }

  @Test
  public void trustIsAskedInTheNewestWayThatTheIdeHas() {
    assertTrue(ideWith(Map.of(OLD_TRUST, OldTrust.class, NEW_TRUST, Object.class)).isTrusted(null));
    assertFalse(ideWith(Map.of(OLD_TRUST, OldTrust.class, NEW_TRUST, NewTrust.class)).isTrusted(null));
    assertFalse(ideWith(Map.of()).isTrusted(null));
  }

  @Test
  public void savingIsFinishedWhereTheIdeHasThatCall() throws CoreException {
    ideWith(Map.of(FILES, Object.class)).finishSaving();
    assertEquals(expectThrows(CoreException.class, ideWith(Map.of(FILES, FullDisk.class))::finishSaving).getMessage(),
        "The files could not be saved: the disk is full");
  }

  private static NewerApi ideWith(Map<String, Class<?>> classes) {
    return new NewerApi(new ClassLoader(null) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        return classes.containsKey(name) ? classes.get(name) : super.findClass(name);
      }
    });
  }
}
