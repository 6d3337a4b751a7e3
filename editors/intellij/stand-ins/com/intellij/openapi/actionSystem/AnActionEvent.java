package com.intellij.openapi.actionSystem;

import com.intellij.openapi.project.Project;

public class AnActionEvent {
  public native Project getProject();
  public native <T> T getData(DataKey<T> key);
  public native Presentation getPresentation();
  public native boolean isFromContextMenu();
}
