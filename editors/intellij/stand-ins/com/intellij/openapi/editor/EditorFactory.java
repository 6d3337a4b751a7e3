package com.intellij.openapi.editor;

import com.intellij.openapi.editor.event.EditorEventMulticaster;

public abstract class EditorFactory {
  public static native EditorFactory getInstance();
  public abstract EditorEventMulticaster getEventMulticaster();
}
