package com.intellij.openapi.editor.colors;

public interface EditorColorsListener {
  void globalSchemeChange(EditorColorsScheme scheme);
}
