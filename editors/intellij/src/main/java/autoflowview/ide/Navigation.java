package autoflowview.ide;

import autoflowview.client.Span;
import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.editor.colors.EditorColors;
import com.intellij.openapi.editor.markup.HighlighterLayer;
import com.intellij.openapi.editor.markup.HighlighterTargetArea;
import com.intellij.openapi.editor.markup.RangeHighlighter;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.fileEditor.OpenFileDescriptor;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.util.concurrency.AppExecutorUtil;
import java.util.concurrent.TimeUnit;

/** Opens a declaration. Call it on the UI thread. */
final class Navigation {
  private static final int HIGHLIGHT_MS = 1200;

  private Navigation() {}

  static void open(Project project, VirtualFile file, Span span, boolean takesFocus) {
    Editor editor = FileEditorManager.getInstance(project)
        .openTextEditor(new OpenFileDescriptor(project, file, Math.max(span.line() - 1, 0), 0), takesFocus);
    if (editor == null) {
      return;
    }
    CharSequence text = editor.getDocument().getImmutableCharSequence();
    int start = span.startIn(text);
    int end = span.endIn(text);
    editor.getCaretModel().moveToOffset(start);
    editor.getSelectionModel().setSelection(start, end);
    RangeHighlighter highlight = editor.getMarkupModel().addRangeHighlighter(EditorColors.SEARCH_RESULT_ATTRIBUTES,
        start, end, HighlighterLayer.SELECTION - 1, HighlighterTargetArea.LINES_IN_RANGE);
    AppExecutorUtil.getAppScheduledExecutorService().schedule(
        () -> ApplicationManager.getApplication().invokeLater(highlight::dispose, ignored -> editor.isDisposed()),
        HIGHLIGHT_MS, TimeUnit.MILLISECONDS);
  }
}
