package com.intellij.openapi.actionSystem;

public final class Presentation {
  public native void setEnabled(boolean enabled);
  public native void setVisible(boolean visible);
}
