package com.intellij.openapi.fileChooser;

import com.intellij.openapi.project.Project;

public abstract class FileChooserFactory {
  public static native FileChooserFactory getInstance();
  public abstract FileSaverDialog createSaveFileDialog(FileSaverDescriptor descriptor, Project project);
}
