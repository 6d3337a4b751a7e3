package com.intellij.openapi.editor.colors;

public interface EditorColors {
  TextAttributesKey SEARCH_RESULT_ATTRIBUTES = null;
}
