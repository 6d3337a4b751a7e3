package com.intellij.openapi.editor;

public interface SelectionModel {
  void setSelection(int start, int end);
}
