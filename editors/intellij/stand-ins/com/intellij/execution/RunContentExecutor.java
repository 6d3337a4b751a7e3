package com.intellij.execution;

import com.intellij.execution.process.ProcessHandler;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Computable;

public final class RunContentExecutor {
  public RunContentExecutor(Project project, ProcessHandler process) {}
  public native RunContentExecutor withTitle(String title);
  public native RunContentExecutor withStop(Runnable stop, Computable<Boolean> stopEnabled);
  public native RunContentExecutor withAfterCompletion(Runnable afterCompletion);
  public native void run();
}
