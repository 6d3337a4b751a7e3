package com.intellij.openapi.editor.markup;

import com.intellij.openapi.editor.colors.TextAttributesKey;

public interface MarkupModel {
  RangeHighlighter addRangeHighlighter(
      TextAttributesKey key, int start, int end, int layer, HighlighterTargetArea area);
}
