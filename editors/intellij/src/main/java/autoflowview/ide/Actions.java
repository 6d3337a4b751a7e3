package autoflowview.ide;

import com.intellij.openapi.actionSystem.ActionUpdateThread;
import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.actionSystem.AnActionEvent;
import com.intellij.openapi.actionSystem.CommonDataKeys;
import com.intellij.openapi.fileChooser.FileChooser;
import com.intellij.openapi.fileChooser.FileChooserDescriptor;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.VirtualFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The actions that plugin.xml registers. They work during indexing, since the session waits for it. */
public final class Actions {
  private Actions() {}

  static boolean isJavaOrXml(VirtualFile file) {
    return file.getName().endsWith(".java") || file.getName().endsWith(".xml");
  }

  private static List<Path> targetsAmong(VirtualFile[] files) {
    return files == null ? List.of() : Arrays.stream(files)
        .filter(file -> file.isInLocalFileSystem() && (file.isDirectory() || isJavaOrXml(file)))
        .map(file -> Path.of(file.getPath())).toList();
  }

  private static void show(Project project, List<Path> paths) {
    if (!paths.isEmpty()) {
      FlowService.showWindow(project).show(paths);
    }
  }

  /** What they all share. */
  public abstract static class ProjectAction extends AnAction implements DumbAware {
    protected ProjectAction() {}

    @Override
    public final ActionUpdateThread getActionUpdateThread() {
      return ActionUpdateThread.BGT;
    }

    @Override
    public final void update(AnActionEvent event) {
      boolean applies = event.getProject() != null && appliesTo(event);
      event.getPresentation().setEnabled(applies);
      event.getPresentation().setVisible(applies || !event.isFromContextMenu());
    }

    abstract boolean appliesTo(AnActionEvent event);
  }

  /** For the current file, or the selected files and folders. */
  public static final class Show extends ProjectAction {
    @Override
    boolean appliesTo(AnActionEvent event) {
      return !targetsAmong(event.getData(CommonDataKeys.VIRTUAL_FILE_ARRAY)).isEmpty();
    }

    @Override
    public void actionPerformed(AnActionEvent event) {
      show(event.getProject(), targetsAmong(event.getData(CommonDataKeys.VIRTUAL_FILE_ARRAY)));
    }
  }

  /** Asks for files and folders. */
  public static final class Choose extends ProjectAction {
    @Override
    boolean appliesTo(AnActionEvent event) {
      return true;
    }

    @Override
    public void actionPerformed(AnActionEvent event) {
      FileChooserDescriptor filesAndFolders = new FileChooserDescriptor(true, true, false, false, false, true)
          .withTitle("Show Test Flow").withExtensionFilter("Java and suite files", "java", "xml");
      show(event.getProject(), targetsAmong(FileChooser.chooseFiles(filesAndFolders, event.getProject(), null)));
    }
  }

  /** Lays the last run over the flows. */
  public static final class Overlay extends ProjectAction {
    @Override
    boolean appliesTo(AnActionEvent event) {
      return FlowService.sessionOf(event.getProject()).hasFlows();
    }

    @Override
    public void actionPerformed(AnActionEvent event) {
      FlowService.showWindow(event.getProject()).overlayResults();
    }
  }

  /** Takes the last run away. */
  public static final class Clear extends ProjectAction {
    @Override
    boolean appliesTo(AnActionEvent event) {
      return FlowService.sessionOf(event.getProject()).hasOverlay();
    }

    @Override
    public void actionPerformed(AnActionEvent event) {
      FlowService.sessionOf(event.getProject()).clearResults();
    }
  }

  /** Runs the method or class at the caret. */
  public static class Run extends ProjectAction {
    @Override
    final boolean appliesTo(AnActionEvent event) {
      VirtualFile file = event.getData(CommonDataKeys.VIRTUAL_FILE);
      return event.getData(CommonDataKeys.EDITOR) != null && file != null && file.getName().endsWith(".java");
    }

    @Override
    public void actionPerformed(AnActionEvent event) {
      FlowService.showWindow(event.getProject()).runAtCaret(false);
    }
  }

  /** The same in the debugger. */
  public static final class Debug extends Run {
    @Override
    public void actionPerformed(AnActionEvent event) {
      FlowService.showWindow(event.getProject()).runAtCaret(true);
    }
  }
}
