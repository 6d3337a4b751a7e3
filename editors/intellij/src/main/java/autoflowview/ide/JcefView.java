package autoflowview.ide;

import autoflowview.client.Panel;
import autoflowview.client.Session;
import autoflowview.client.Theme;
import com.intellij.openapi.Disposable;
import com.intellij.openapi.application.ApplicationManager;
import com.intellij.openapi.editor.colors.EditorColorsListener;
import com.intellij.openapi.editor.colors.EditorColorsManager;
import com.intellij.openapi.editor.colors.EditorColorsScheme;
import com.intellij.openapi.project.Project;
import com.intellij.openapi.util.Disposer;
import com.intellij.ui.jcef.JBCefApp;
import com.intellij.ui.jcef.JBCefBrowser;
import com.intellij.ui.jcef.JBCefBrowserBase;
import com.intellij.ui.jcef.JBCefJSQuery;
import java.awt.BorderLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.cef.browser.CefBrowser;
import org.cef.browser.CefFrame;
import org.cef.handler.CefLoadHandlerAdapter;

/** The panel in the embedded browser. No other class may name a JCEF type. */
final class JcefView {
  private JcefView() {}

  static boolean isSupported() {
    return JBCefApp.isSupported();
  }

  static JComponent create(Project project, Session session, Disposable lifetime) {
    JBCefBrowser browser = new JBCefBrowser();
    Disposer.register(lifetime, browser);
    Panel panel = new Panel(script -> browser.getCefBrowser().executeJavaScript(script, "", 0));
    // A query must be made before the browser is first shown.
    JBCefJSQuery query = JBCefJSQuery.create((JBCefBrowserBase) browser);
    Disposer.register(browser, query);
    query.addHandler(json -> {
      session.receive(panel, json);
      return null;
    });
    browser.getJBCefClient().addLoadHandler(new CefLoadHandlerAdapter() {
      @Override
      public void onLoadEnd(CefBrowser page, CefFrame frame, int httpStatusCode) {
        page.executeJavaScript(Panel.connectScript(query.inject("json")), "", 0);
      }
    }, browser.getCefBrowser());
    session.attach(panel,
        html -> ApplicationManager.getApplication().invokeLater(() -> browser.loadHTML(html), project.getDisposed()));

    ApplicationManager.getApplication().getMessageBus().connect(lifetime)
        .subscribe(EditorColorsManager.TOPIC, (EditorColorsListener) scheme -> applyTheme(panel));
    JPanel view = new JPanel(new BorderLayout()) {
      /** Swing calls it at first, and whenever the theme changes. */
      @Override
      public void updateUI() {
        super.updateUI();
        applyTheme(panel);
      }
    };
    view.add(browser.getComponent());
    return view;
  }

  private static void applyTheme(Panel panel) {
    EditorColorsScheme scheme = EditorColorsManager.getInstance().getSchemeForCurrentUITheme();
    panel.setTheme(Theme.of(scheme.getDefaultBackground(), UIManager::getColor,
        UIManager.getFont("Label.font").getFamily(), scheme.getEditorFontName()));
  }
}
