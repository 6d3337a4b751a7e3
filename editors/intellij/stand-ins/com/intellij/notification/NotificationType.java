package com.intellij.notification;

public enum NotificationType {
  WARNING
}
