package com.intellij.openapi.vfs;

import java.io.File;

public final class VirtualFileWrapper {
  public native File getFile();
}
