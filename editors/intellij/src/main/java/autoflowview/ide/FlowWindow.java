package autoflowview.ide;

import autoflowview.client.Session;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.actionSystem.ActionManager;
import com.intellij.openapi.editor.EditorFactory;
import com.intellij.openapi.editor.event.CaretEvent;
import com.intellij.openapi.editor.event.CaretListener;
import com.intellij.openapi.fileEditor.FileEditorManagerEvent;
import com.intellij.openapi.fileEditor.FileEditorManagerListener;
import com.intellij.openapi.project.DumbAware;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.wm.ToolWindow;
import com.intellij.openapi.wm.ToolWindowFactory;
import com.intellij.psi.util.PsiModificationTracker;
import com.intellij.ui.content.ContentManager;
import com.intellij.util.messages.MessageBusConnection;
import java.awt.event.HierarchyEvent;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingConstants;

/** Fills the tool window, and tells the session of edits and caret moves. */
public final class FlowWindow implements ToolWindowFactory, DumbAware {
  @Override
  public void createToolWindowContent(Project project, ToolWindow window) {
    Session session = FlowService.sessionOf(project);
    JComponent view;
    if (hasJcef() && JcefView.isSupported()) {
      view = JcefView.create(project, session, window.getDisposable());
      watch(project, session, view, window.getDisposable());
    } else {
      view = new JLabel("<html>This IDE has no embedded browser (JCEF), so flows open in your web browser.",
          SwingConstants.CENTER);
    }
    ContentManager contents = window.getContentManager();
    contents.addContent(contents.getFactory().createContent(view, "", false));
    window.setTitleActions(Stream.of("Choose", "Overlay", "Clear")
        .map(name -> ActionManager.getInstance().getAction("AutoFlowView." + name)).toList());
  }

  /** From 2026.2 it is a plugin, which may be turned off. {@link JcefView} cannot be loaded without it. */
  private static boolean hasJcef() {
    try {
      Class.forName("com.intellij.ui.jcef.JBCefApp", false, FlowWindow.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }

  private static void watch(Project project, Session session, JComponent view, Disposable lifetime) {
    view.addHierarchyListener(event -> {
      if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && !project.isDisposed()) {
        session.setVisible(view.isShowing());
      }
    });
    MessageBusConnection bus = project.getMessageBus().connect(lifetime);
    bus.subscribe(PsiModificationTracker.TOPIC, (PsiModificationTracker.Listener) session::noteEdit);
    bus.subscribe(FileEditorManagerListener.FILE_EDITOR_MANAGER, new FileEditorManagerListener() {
      @Override
      public void selectionChanged(FileEditorManagerEvent event) {
        session.noteCaretMove();
      }
    });
    EditorFactory.getInstance().getEventMulticaster().addCaretListener(new CaretListener() {
      @Override
      public void caretPositionChanged(CaretEvent event) {
        if (event.getEditor().getProject() == project) {
          session.noteCaretMove();
        }
      }
    }, lifetime);
  }
}
