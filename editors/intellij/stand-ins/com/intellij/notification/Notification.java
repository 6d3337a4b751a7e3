package com.intellij.notification;

import com.intellij.openapi.project.Project;

public class Notification {
  public Notification(String groupId, String title, String content, NotificationType type) {}
  public native void notify(Project project);
}
