package com.intellij.openapi.editor.event;

public interface CaretListener {
  default void caretPositionChanged(CaretEvent event) {}
}
