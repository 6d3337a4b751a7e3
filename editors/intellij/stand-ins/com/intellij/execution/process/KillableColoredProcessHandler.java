package com.intellij.execution.process;

import com.intellij.execution.ExecutionException;
import com.intellij.execution.configurations.GeneralCommandLine;
import java.io.OutputStream;

public class KillableColoredProcessHandler extends ProcessHandler {
  private static final long serialVersionUID = 1L;

  public KillableColoredProcessHandler(GeneralCommandLine commandLine) throws ExecutionException {}
  protected native void destroyProcessImpl();
  protected native void detachProcessImpl();
  public native boolean detachIsDefault();
  public native OutputStream getProcessInput();
}
