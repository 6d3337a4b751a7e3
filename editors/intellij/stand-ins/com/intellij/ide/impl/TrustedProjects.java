package com.intellij.ide.impl;

import com.intellij.openapi.project.Project;

public final class TrustedProjects {
  public static native boolean isTrusted(Project project);
}
