package com.intellij.ide;

import java.nio.file.Path;

public final class BrowserUtil {
  public static native void browse(Path file);
}
