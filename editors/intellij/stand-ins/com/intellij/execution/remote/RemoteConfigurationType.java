package com.intellij.execution.remote;

import com.intellij.execution.configurations.ConfigurationFactory;

public final class RemoteConfigurationType extends ConfigurationFactory {
  public static native RemoteConfigurationType getInstance();
}
