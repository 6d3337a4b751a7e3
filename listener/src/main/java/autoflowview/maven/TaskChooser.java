package autoflowview.maven;

import autoflowview.EventFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * A Maven extension that gives the chosen executions of Surefire and Failsafe what the core has written down for them,
 * and skips the others. src/launch/orders/maven.cpp describes the file.
 */
public final class TaskChooser extends AbstractMavenLifecycleParticipant {
  /** The settings to which the core adds, each with the property that a build may give in its place. */
  private static final Map<String, String> PROPERTIES_OF_LISTS = new HashMap<>();

  static {
    PROPERTIES_OF_LISTS.put("additionalClasspathElements", "maven.test.additionalClasspath");
    PROPERTIES_OF_LISTS.put("excludes", "surefire.excludes");
  }

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    Map<String, Xpp3Dom> tasks = new HashMap<>();
    for (Xpp3Dom task : readOrders().getChildren("task")) {
      tasks.put(keyOf(new File(task.getAttribute("folder")), task.getAttribute("plugin"), task.getAttribute("id")),
          task);
    }
    for (MavenProject project : session.getProjects()) {
      for (Plugin plugin : project.getBuildPlugins()) {
        if (plugin.getArtifactId().matches("maven-(surefire|failsafe)-plugin")) choose(session, project, plugin, tasks);
      }
    }
    if (!tasks.isEmpty()) {
      throw new MavenExecutionException("Auto Flow View was to run " + tasks.keySet() + ", which this build lacks",
          session.getRequest().getPom());
    }
  }

  @Override
  public void afterSessionEnd(MavenSession session) {
    for (Throwable failure : session.getResult().getExceptions()) {
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        if (cause instanceof AbstractMojoExecutionException && isOfCompiler(cause)) {
          new EventFile(readOrders().getAttribute("events")).add("compilerFailed");
          return;
        }
      }
    }
  }

  private static boolean isOfCompiler(Throwable failure) {
    StackTraceElement[] frames = failure.getStackTrace();
    return frames.length > 0 && frames[0].getClassName().contains("Compile");
  }

  private static Xpp3Dom readOrders() {
    try (InputStream file = TaskChooser.class.getResourceAsStream("/autoflowview-tasks.xml")) {
      return Xpp3DomBuilder.build(file, "UTF-8");
    } catch (IOException | XmlPullParserException problem) {
      throw new IllegalStateException(problem);
    }
  }

  private static String keyOf(File folder, String plugin, String execution) {
    try {
      return plugin + "@" + execution + " in " + folder.getCanonicalPath();
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  /** Takes the tasks that it finds out of the map. */
  private static void choose(MavenSession session, MavenProject project, Plugin plugin, Map<String, Xpp3Dom> tasks) {
    Map<String, Xpp3Dom> chosen = new HashMap<>();
    for (PluginExecution execution : plugin.getExecutions()) {
      Xpp3Dom task = tasks.remove(keyOf(project.getBasedir(), plugin.getArtifactId(), execution.getId()));
      if (task != null) chosen.put(execution.getId(), task);
    }
    for (PluginExecution execution : plugin.getExecutions()) {
      Xpp3Dom own = (Xpp3Dom) execution.getConfiguration();
      Xpp3Dom configuration = own == null ? new Xpp3Dom("configuration") : new Xpp3Dom(own);
      Xpp3Dom task = chosen.get(execution.getId());
      // Failsafe's `verify` may stand in an execution of its own, and is what makes a failed test fail the build.
      boolean runsTests = execution.getGoals().contains("test") || execution.getGoals().contains("integration-test");
      if (task != null) {
        for (Xpp3Dom setting : task.getChild("configuration").getChildren()) {
          boolean adds = PROPERTIES_OF_LISTS.containsKey(setting.getName());
          replace(configuration, adds ? withOwnEntries(setting, configuration, session, project) : setting);
        }
        chooseProvider(plugin, task);
      } else if (runsTests || chosen.isEmpty()) {
        replace(configuration, element("skip", "true"));
      }
      execution.setConfiguration(configuration);
    }
  }

  private static void chooseProvider(Plugin plugin, Xpp3Dom task) {
    if (task.getAttribute("version") != null) plugin.setVersion(task.getAttribute("version"));
    String provider = task.getAttribute("provider");
    if (provider == null) return;
    // Each provider that the pom names would run its own framework's tests.
    boolean namesProviders = plugin.getDependencies().removeIf(
        dependency -> dependency.getArtifactId().matches("surefire-(junit.*|testng)"));
    if (!namesProviders && task.getAttribute("forcesProvider") == null) return;
    Dependency dependency = new Dependency();
    dependency.setGroupId("org.apache.maven.surefire");
    dependency.setArtifactId(provider);
    dependency.setVersion(plugin.getVersion());
    plugin.addDependency(dependency);
  }

  /** The build's own entries stand in the pom as elements or as text, or else in a property. */
  private static Xpp3Dom withOwnEntries(Xpp3Dom ours, Xpp3Dom configuration, MavenSession session,
      MavenProject project) {
    String property = PROPERTIES_OF_LISTS.get(ours.getName());
    String text = session.getUserProperties().getProperty(property, project.getProperties().getProperty(property));
    Xpp3Dom all = new Xpp3Dom(ours.getName());
    Xpp3Dom own = configuration.getChild(ours.getName());
    if (own != null && (own.getChildCount() > 0 || own.getValue() != null)) {
      text = own.getValue();
      for (Xpp3Dom entry : own.getChildren()) all.addChild(new Xpp3Dom(entry));
    }
    if (text != null) all.addChild(element("param", text));
    for (Xpp3Dom entry : ours.getChildren()) all.addChild(new Xpp3Dom(entry));
    return all;
  }

  private static Xpp3Dom element(String name, String value) {
    Xpp3Dom element = new Xpp3Dom(name);
    element.setValue(value);
    return element;
  }

  private static void replace(Xpp3Dom configuration, Xpp3Dom setting) {
    for (int index = configuration.getChildCount() - 1; index >= 0; index--) {
      if (configuration.getChild(index).getName().equals(setting.getName())) configuration.removeChild(index);
    }
    Xpp3Dom copy = new Xpp3Dom(setting);
    // Without this, an empty setting would fall back on its property.
    copy.setAttribute(Xpp3Dom.SELF_COMBINATION_MODE_ATTRIBUTE, Xpp3Dom.SELF_COMBINATION_OVERRIDE);
    configuration.addChild(copy);
  }
}
