package com.intellij.openapi.editor.markup;

public enum HighlighterTargetArea {
  LINES_IN_RANGE
}
