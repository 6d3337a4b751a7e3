package autoflowview.ide;

import autoflowview.client.CoreBinary;
import autoflowview.client.Session;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.PathManager;
import com.intellij.openapi.components.Service;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.wm.ToolWindow;
import com.intellij.openapi.wm.ToolWindowManager;
import java.nio.file.Path;

/** Holds a project's session, and ends it with the project. */
@Service(Service.Level.PROJECT)
public final class FlowService implements Disposable {
  /** Of the tool window and of the notification group in plugin.xml. */
  static final String ID = "Auto Flow View";

  private final Session session;

  public FlowService(Project project) {
    session = new Session(
        () -> CoreBinary.find(pluginFolder(), System.getProperty("os.name"), System.getProperty("os.arch")),
        new IdeHost(project, this));
  }

  static Session sessionOf(Project project) {
    return project.getService(FlowService.class).session;
  }

  /** Call it on the UI thread. */
  static Session showWindow(Project project) {
    ToolWindow window = ToolWindowManager.getInstance(project).getToolWindow(ID);
    if (window != null) {
      // This makes the content now, so the panel is attached before anything is shown.
      window.getContentManager();
      window.show(null);
    }
    return sessionOf(project);
  }

  /** The jar lies in its {@code lib} folder. */
  private static Path pluginFolder() {
    return PathManager.getJarForClass(FlowService.class).getParent().getParent();
  }

  @Override
  public void dispose() {
    session.close();
  }
}
