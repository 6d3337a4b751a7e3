package com.intellij.openapi.wm;

import com.intellij.openapi.Disposable;
import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.ui.content.ContentManager;
import java.util.List;

public interface ToolWindow {
  ContentManager getContentManager();
  Disposable getDisposable();
  void show(Runnable afterwards);
  void setTitleActions(List<? extends AnAction> actions);
}
