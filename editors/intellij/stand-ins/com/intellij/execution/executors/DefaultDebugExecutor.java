package com.intellij.execution.executors;

import com.intellij.execution.Executor;

public class DefaultDebugExecutor {
  public static native Executor getDebugExecutorInstance();
}
