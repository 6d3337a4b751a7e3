package com.intellij.ui.jcef;

import org.cef.browser.CefBrowser;
import org.cef.handler.CefLoadHandler;

public final class JBCefClient {
  public native JBCefClient addLoadHandler(CefLoadHandler handler, CefBrowser browser);
}
