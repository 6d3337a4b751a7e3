package autoflowview.ide;

import autoflowview.client.Settings;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import javax.swing.Box;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;

/** The settings' fields, in plain Swing. */
final class SettingsForm {
  private static final int GAP = 8;

  private final JCheckBox follows = new JCheckBox("Follow the editor, after");
  private final JSpinner delay = new JSpinner(new SpinnerNumberModel(0, 0, Settings.LONGEST_DELAY_MS, 50));
  private final JTextArea globs = new JTextArea(5, 50);
  private final JTextArea buildArguments = new JTextArea(3, 50);

  JComponent component() {
    delay.getAccessibleContext().setAccessibleName("Delay in milliseconds");
    JLabel globsLabel = new JLabel("Report globs, one on a line:");
    globsLabel.setLabelFor(globs);
    JLabel argumentsLabel = new JLabel("Build arguments, one on a line:");
    argumentsLabel.setLabelFor(buildArguments);
    Box rows = Box.createVerticalBox();
    rows.add(rowOf(follows, delay, new JLabel("ms")));
    rows.add(rowOf(globsLabel));
    rows.add(rowOf(new JScrollPane(globs)));
    rows.add(rowOf(new JLabel("From the repository's root. With none, the usual report folders are read.")));
    rows.add(rowOf(argumentsLabel));
    rows.add(rowOf(new JScrollPane(buildArguments)));
    rows.add(rowOf(new JLabel("What you give to Maven or Gradle, such as -Pnightly. Only in a trusted project.")));
    JPanel page = new JPanel(new BorderLayout());
    page.add(rows, BorderLayout.NORTH);
    return page;
  }

  Settings read() {
    return Settings.of(follows.isSelected(), (Integer) delay.getValue(), globs.getText(), buildArguments.getText());
  }

  void show(Settings settings) {
    follows.setSelected(settings.followsEditor());
    delay.setValue(settings.followDelayMs());
    globs.setText(settings.reportGlobLines());
    buildArguments.setText(settings.buildArgumentLines());
  }

  private static JPanel rowOf(JComponent... parts) {
    JPanel row = new JPanel(new FlowLayout(FlowLayout.LEADING, GAP, GAP / 2));
    for (JComponent part : parts) {
      row.add(part);
    }
    return row;
  }
}
