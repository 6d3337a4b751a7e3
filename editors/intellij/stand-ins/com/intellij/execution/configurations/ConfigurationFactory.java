package com.intellij.execution.configurations;

public abstract class ConfigurationFactory {}
