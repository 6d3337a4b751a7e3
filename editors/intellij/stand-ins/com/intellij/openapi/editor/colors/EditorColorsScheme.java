package com.intellij.openapi.editor.colors;

import java.awt.Color;

public interface EditorColorsScheme {
  Color getDefaultBackground();
  String getEditorFontName();
}
