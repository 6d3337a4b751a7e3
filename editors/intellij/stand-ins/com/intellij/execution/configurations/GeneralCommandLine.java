package com.intellij.execution.configurations;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

public class GeneralCommandLine {
  public GeneralCommandLine(List<String> command) {}
  public native GeneralCommandLine withWorkingDirectory(Path folder);
  public native GeneralCommandLine withCharset(Charset charset);
}
