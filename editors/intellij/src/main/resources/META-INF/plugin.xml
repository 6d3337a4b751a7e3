<idea-plugin>
  <id>autoflowview</id>
  <name>Auto Flow View</name>
  <vendor>Auto Flow View maintainers</vendor>
  <idea-version since-build="251"/>

  <description><![CDATA[
    <p>Draws the execution order of TestNG suites and JUnit classes as a graph, with no build, and lays the last run over
    it. It reads Java through the IDE, so base classes and constants in library jars count. All of it runs on your computer.</p>
    <p><b>This is a preview: it has never run inside an IDE.</b></p>
    <p><b>Run</b> on Linux, without an IDE: the reading of Java with the PSI of platform 2025.1, the bundled core, and all
    that passes between the core and the panel.</p>
    <p><b>Not run</b>, only checked against IntelliJ's published source: loading the plugin, the tool window, the embedded
    browser, actions, navigation, settings, the trust check, the Run window, the debugger, and waiting for indexing. The
    Plugin Verifier has seen only a part of the platform. The Gradle build has not been run, and nothing has been run on
    Windows or macOS.</p>
    <p>A first try, in five minutes, in a Maven or Gradle project with TestNG tests:</p>
    <ol>
      <li>Right-click a test class and choose <i>Show Test Flow</i>. Its cards appear once indexing is done.</li>
      <li>Click a card. The method's name is selected, and its line lights up briefly.</li>
      <li>Misspell a name in <code>dependsOnMethods</code>. The flow shows the error without saving. Undo it.</li>
      <li>Switch between a light and a dark theme. The panel follows.</li>
      <li>Right-click in a test method and choose <i>Run Step with Prerequisites</i>. The results appear on the cards, and
      <i>Clear Last Run</i> takes them away.</li>
      <li>Turn on <i>Settings | Tools | Auto Flow View | Follow the editor</i>, and open another test class.</li>
      <li>Close the project. No <code>autoflowview</code> process is left.</li>
    </ol>
  ]]></description>

  <depends>com.intellij.modules.platform</depends>
  <depends>com.intellij.java</depends>
  <!-- JCEF is a plugin from 2026.2. Older IDEs have it built in, and lack this id. -->
  <depends optional="true" config-file="autoflowview-jcef.xml">com.intellij.modules.jcef</depends>

  <extensions defaultExtensionNs="com.intellij">
    <toolWindow id="Auto Flow View" anchor="right" icon="/icons/flow.svg" factoryClass="autoflowview.ide.FlowWindow"/>
    <projectConfigurable id="autoflowview.settings" parentId="tools" displayName="Auto Flow View" nonDefaultProject="true"
                         instance="autoflowview.ide.SettingsPage"/>
    <notificationGroup id="Auto Flow View" displayType="BALLOON"/>
  </extensions>

  <actions>
    <group id="AutoFlowView.Menu" text="Auto Flow View" popup="true">
      <add-to-group group-id="ToolsMenu" anchor="last"/>
      <action id="AutoFlowView.Show" class="autoflowview.ide.Actions$Show" icon="/icons/flow.svg" text="Show Test Flow"
              description="Draw the order of the tests in this file, folder or suite">
        <add-to-group group-id="EditorPopupMenu" anchor="last"/>
        <add-to-group group-id="ProjectViewPopupMenu" anchor="last"/>
      </action>
      <action id="AutoFlowView.Choose" class="autoflowview.ide.Actions$Choose" icon="AllIcons.Nodes.Folder"
              text="Show Test Flow of File or Folder…" description="Choose Java files, folders or a suite file to draw"/>
      <action id="AutoFlowView.Overlay" class="autoflowview.ide.Actions$Overlay" icon="AllIcons.Vcs.History"
              text="Overlay Last Run" description="Lay the latest test reports over the flow"/>
      <action id="AutoFlowView.Clear" class="autoflowview.ide.Actions$Clear" icon="AllIcons.Actions.GC"
              text="Clear Last Run" description="Take the results off the flow"/>
      <action id="AutoFlowView.Run" class="autoflowview.ide.Actions$Run" icon="AllIcons.Actions.Execute"
              text="Run Step with Prerequisites" description="Run the test at the caret, and all that it needs, with Maven or Gradle">
        <add-to-group group-id="EditorPopupMenu" anchor="last"/>
      </action>
      <action id="AutoFlowView.Debug" class="autoflowview.ide.Actions$Debug" icon="AllIcons.Actions.StartDebugger"
              text="Debug Step with Prerequisites" description="Run the test at the caret, and all that it needs, in the debugger">
        <add-to-group group-id="EditorPopupMenu" anchor="last"/>
      </action>
    </group>
  </actions>
</idea-plugin>
