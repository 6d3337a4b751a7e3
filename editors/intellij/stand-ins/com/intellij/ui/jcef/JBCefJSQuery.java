package com.intellij.ui.jcef;

import com.intellij.openapi.Disposable;
import java.util.function.Function;

public final class JBCefJSQuery implements Disposable {
  public static class Response {}
  public static native JBCefJSQuery create(JBCefBrowserBase browser);
  public native void addHandler(Function<? super String, ? extends Response> handler);
  public native String inject(String queryResult);
  public native void dispose();
}
