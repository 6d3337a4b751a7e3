package com.intellij.openapi.fileChooser;

import com.intellij.openapi.project.Project;
import com.intellij.openapi.vfs.VirtualFile;

public final class FileChooser {
  public static native VirtualFile[] chooseFiles(FileChooserDescriptor descriptor, Project project, VirtualFile at);
}
