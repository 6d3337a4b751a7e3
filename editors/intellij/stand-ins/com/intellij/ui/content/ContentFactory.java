package com.intellij.ui.content;

import javax.swing.JComponent;

public interface ContentFactory {
  Content createContent(JComponent component, String name, boolean isLockable);
}
