package autoflowview.ide;

import autoflowview.client.Settings;
import com.intellij.ide.util.PropertiesComponent;
import com.intellij.openapi.options.Configurable;
import com.intellij.openapi.project.Project;
import javax.swing.JComponent;

/** Settings | Tools | Auto Flow View. They are kept for each project, in its workspace file. */
public final class SettingsPage implements Configurable {
  private static final String FOLLOWS = "autoflowview.followsEditor";
  private static final String DELAY = "autoflowview.followDelayMs";
  private static final String GLOBS = "autoflowview.reportGlobs";
  private static final String ARGUMENTS = "autoflowview.buildArguments";

  private final Project project;
  private SettingsForm form;

  public SettingsPage(Project project) {
    this.project = project;
  }

  static Settings load(Project project) {
    PropertiesComponent stored = PropertiesComponent.getInstance(project);
    return Settings.of(stored.getBoolean(FOLLOWS, Settings.DEFAULTS.followsEditor()),
        stored.getInt(DELAY, Settings.DEFAULTS.followDelayMs()), stored.getValue(GLOBS, ""),
        stored.getValue(ARGUMENTS, ""));
  }

  @Override
  public String getDisplayName() {
    return FlowService.ID;
  }

  @Override
  public JComponent createComponent() {
    form = new SettingsForm();
    return form.component();
  }

  @Override
  public boolean isModified() {
    return !form.read().equals(load(project));
  }

  @Override
  public void apply() {
    Settings settings = form.read();
    PropertiesComponent stored = PropertiesComponent.getInstance(project);
    stored.setValue(FOLLOWS, settings.followsEditor(), Settings.DEFAULTS.followsEditor());
    stored.setValue(DELAY, settings.followDelayMs(), Settings.DEFAULTS.followDelayMs());
    stored.setValue(GLOBS, settings.reportGlobLines(), "");
    stored.setValue(ARGUMENTS, settings.buildArgumentLines(), "");
    FlowService.sessionOf(project).noteEdit();
  }

  @Override
  public void reset() {
    form.show(load(project));
  }
}
