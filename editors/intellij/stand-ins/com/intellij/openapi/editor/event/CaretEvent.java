package com.intellij.openapi.editor.event;

import com.intellij.openapi.editor.Editor;

public class CaretEvent {
  public native Editor getEditor();
}
