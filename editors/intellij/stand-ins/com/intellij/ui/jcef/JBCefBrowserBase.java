package com.intellij.ui.jcef;

import com.intellij.openapi.Disposable;
import org.cef.browser.CefBrowser;

public abstract class JBCefBrowserBase implements Disposable {
  public native CefBrowser getCefBrowser();
  public native JBCefClient getJBCefClient();
  public native void loadHTML(String html);
  public native void dispose();
}
