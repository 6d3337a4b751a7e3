package com.intellij.openapi.fileChooser;

public class FileSaverDescriptor {
  public FileSaverDescriptor(String title, String description) {}
}
