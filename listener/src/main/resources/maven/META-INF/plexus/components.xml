<?xml version="1.0" encoding="UTF-8"?>
<component-set>
  <components>
    <component>
      <role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
      <role-hint>autoflowview</role-hint>
      <implementation>autoflowview.maven.TaskChooser</implementation>
    </component>
  </components>
</component-set>
