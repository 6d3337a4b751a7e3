package com.intellij.openapi.editor;

import com.intellij.openapi.editor.markup.MarkupModel;
import com.intellij.openapi.project.Project;

public interface Editor {
  Project getProject();
  Document getDocument();
  CaretModel getCaretModel();
  SelectionModel getSelectionModel();
  MarkupModel getMarkupModel();
  boolean isDisposed();
}
