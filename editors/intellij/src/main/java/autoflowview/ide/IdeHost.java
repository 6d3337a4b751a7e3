package autoflowview.ide;

import autoflowview.client.Caret;
import autoflowview.client.CoreException;
import autoflowview.client.Host;
import autoflowview.client.Settings;
import autoflowview.client.Span;
import autoflowview.client.Wanted;
import autoflowview.psi.Carets;
import autoflowview.psi.Extractor;
import com.google.gson.JsonObject;
import com.intellij.execution.ExecutionException;
import com.intellij.execution.RunContentExecutor;
import com.intellij.execution.configurations.GeneralCommandLine;
import com.intellij.execution.executors.DefaultDebugExecutor;
import com.intellij.execution.process.KillableColoredProcessHandler;
import com.intellij.execution.process.ProcessHandler;
import com.intellij.execution.remote.RemoteConfiguration;
import com.intellij.execution.remote.RemoteConfigurationType;
import com.intellij.execution.runners.ExecutionEnvironmentBuilder;
import com.intellij.ide.BrowserUtil;
import com.intellij.notification.Notification;
import com.intellij.notification.NotificationType;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.application.PathManager;
import com.intellij.openapi.application.ReadAction;
import com.intellij.openapi.editor.Document;
import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.fileChooser.FileChooserFactory;
import com.intellij.openapi.fileChooser.FileSaverDescriptor;
import com.intellij.openapi.fileEditor.FileDocumentManager;
import com.intellij.openapi.fileEditor.FileEditorManager;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.text.StringUtil;
import com.intellij.openapi.vfs.StandardFileSystems;
import com.intellij.openapi.vfs.VirtualFile;
import com.intellij.openapi.vfs.VirtualFileWrapper;
import com.intellij.psi.PsiDocumentManager;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Does for a session what only the IDE can. */
record IdeHost(Project project, Disposable lifetime) implements Host {
  private static final NewerApi NEWER_API = new NewerApi(IdeHost.class.getClassLoader());

  private record Position(Document document, int offset) {}

  @Override
  public Optional<JsonObject> declare(Wanted wanted) {
    return readWhenIndexed(() -> Extractor.declare(project, wanted));
  }

  @Override
  public Map<Path, String> unsavedFiles() {
    return readWhenIndexed(() -> {
      Map<Path, String> texts = new HashMap<>();
      FileDocumentManager documents = FileDocumentManager.getInstance();
      for (Document document : documents.getUnsavedDocuments()) {
        VirtualFile file = documents.getFile(document);
        if (file != null && file.isInLocalFileSystem() && Actions.isJavaOrXml(file)) {
          texts.put(Path.of(file.getPath()), document.getText());
        }
      }
      return texts;
    });
  }

  @Override
  public Optional<Caret> caret() {
    AtomicReference<Position> position = new AtomicReference<>();
    ApplicationManager.getApplication().invokeAndWait(() -> {
      Editor editor = project.isDisposed() ? null : FileEditorManager.getInstance(project).getSelectedTextEditor();
      position.set(editor == null ? null : new Position(editor.getDocument(), editor.getCaretModel().getOffset()));
    });
    return Optional.ofNullable(position.get()).flatMap(at -> readWhenIndexed(
        () -> Carets.at(PsiDocumentManager.getInstance(project).getPsiFile(at.document()), at.offset())));
  }

  @Override
  public void openSource(Path path, Span span, boolean takesFocus) {
    ApplicationManager.getApplication().executeOnPooledThread(() -> {
      VirtualFile file = StandardFileSystems.local().refreshAndFindFileByPath(path.toString());
      if (file == null) {
        warn("Cannot open " + path + ": it no longer exists.");
      } else {
        onUiThread(() -> Navigation.open(project, file, span, takesFocus));
      }
    });
  }

  @Override
  public void openInBrowser(Path page) {
    BrowserUtil.browse(page);
  }

  @Override
  public void chooseExportFile(String suggestedName, Consumer<Path> chosen) {
    onUiThread(() -> {
      FileSaverDescriptor descriptor = new FileSaverDescriptor("Export Test Flow", "");
      Path folder = project.getBasePath() == null ? null : Path.of(project.getBasePath());
      VirtualFileWrapper file =
          FileChooserFactory.getInstance().createSaveFileDialog(descriptor, project).save(folder, suggestedName);
      if (file != null) {
        chosen.accept(file.getFile().toPath());
      }
    });
  }

  @Override
  public boolean isTrusted() {
    return NEWER_API.isTrusted(project);
  }

  @Override
  public Runnable run(String title, List<String> command, Path folder, Runnable afterwards) throws CoreException {
    ApplicationManager.getApplication().invokeAndWait(() -> FileDocumentManager.getInstance().saveAllDocuments());
    NEWER_API.finishSaving();
    try {
      ProcessHandler process = new KillableColoredProcessHandler(
          new GeneralCommandLine(command).withWorkingDirectory(folder).withCharset(StandardCharsets.UTF_8));
      onUiThread(() -> new RunContentExecutor(project, process).withTitle(title).withAfterCompletion(afterwards)
          .withStop(process::destroyProcess, () -> !process.isProcessTerminated()).run());
      return process::destroyProcess;
    } catch (ExecutionException e) {
      throw new CoreException("The build did not start", e);
    }
  }

  @Override
  public void attachDebugger(String title, int port) {
    onUiThread(() -> {
      RemoteConfiguration remote = new RemoteConfiguration(project, RemoteConfigurationType.getInstance());
      remote.setName(title);
      remote.USE_SOCKET_TRANSPORT = true;
      remote.HOST = "127.0.0.1";
      remote.PORT = String.valueOf(port);
      try {
        ExecutionEnvironmentBuilder.create(project, DefaultDebugExecutor.getDebugExecutorInstance(), remote)
            .buildAndExecute();
      } catch (ExecutionException e) {
        warn("The debugger did not attach to port " + port + ": " + e.getMessage());
      }
    });
  }

  @Override
  public void warn(String message) {
    String html = StringUtil.escapeXmlEntities(message).replace("\n", "<br>");
    new Notification(FlowService.ID, FlowService.ID, html, NotificationType.WARNING).notify(project);
  }

  @Override
  public Settings settings() {
    return SettingsPage.load(project);
  }

  @Override
  public Path testHistory() {
    return Path.of(PathManager.getSystemPath(), "testHistory", project.getLocationHash());
  }

  /** It gives way to typing, and starts again afterwards. */
  private <T> T readWhenIndexed(Callable<T> read) {
    return ReadAction.nonBlocking(read).inSmartMode(project).withDocumentsCommitted(project).expireWith(lifetime)
        .executeSynchronously();
  }

  private void onUiThread(Runnable job) {
    ApplicationManager.getApplication().invokeLater(job, project.getDisposed());
  }
}
