package com.intellij.execution.remote;

import com.intellij.execution.configurations.ConfigurationFactory;
import com.intellij.execution.configurations.RunProfile;
import com.intellij.openapi.project.Project;

public class RemoteConfiguration implements RunProfile {
  public boolean USE_SOCKET_TRANSPORT;
  public String HOST;
  public String PORT;

  public RemoteConfiguration(Project project, ConfigurationFactory factory) {}
  public native void setName(String name);
}
