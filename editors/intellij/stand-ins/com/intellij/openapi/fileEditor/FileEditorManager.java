package com.intellij.openapi.fileEditor;

import com.intellij.openapi.editor.Editor;
import com.intellij.openapi.project.Project;

public abstract class FileEditorManager {
  public static native FileEditorManager getInstance(Project project);
  public abstract Editor openTextEditor(OpenFileDescriptor descriptor, boolean focus);
  public abstract Editor getSelectedTextEditor();
}
