package com.intellij.openapi.fileChooser;

import com.intellij.openapi.vfs.VirtualFileWrapper;
import java.nio.file.Path;

public interface FileSaverDialog {
  VirtualFileWrapper save(Path folder, String name);
}
