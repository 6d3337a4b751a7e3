package com.intellij.openapi.actionSystem;

public abstract class ActionManager {
  public static native ActionManager getInstance();
  public abstract AnAction getAction(String id);
}
