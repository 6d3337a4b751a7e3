package com.intellij.execution.runners;

import com.intellij.execution.ExecutionException;
import com.intellij.execution.Executor;
import com.intellij.execution.configurations.RunProfile;
import com.intellij.openapi.project.Project;

public final class ExecutionEnvironmentBuilder {
  public static native ExecutionEnvironmentBuilder create(Project project, Executor executor, RunProfile profile)
      throws ExecutionException;
  public native void buildAndExecute() throws ExecutionException;
}
