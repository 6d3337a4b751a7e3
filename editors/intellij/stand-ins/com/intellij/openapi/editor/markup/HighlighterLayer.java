package com.intellij.openapi.editor.markup;

public interface HighlighterLayer {
  /** The compiler copies this value into the plugin. */
  int SELECTION = 6000;
}
