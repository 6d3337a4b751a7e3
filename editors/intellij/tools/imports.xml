<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN" "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- The client knows nothing of IntelliJ, and only one class may fail to load where JCEF is missing. -->
<import-control pkg="autoflowview">
  <allow pkg="java"/>
  <allow pkg="com.google.gson"/>
  <allow pkg="autoflowview.client"/>
  <subpackage name="psi">
    <allow pkg="com.intellij"/>
  </subpackage>
  <subpackage name="ide">
    <disallow pkg="com.intellij.ui.jcef"/>
    <allow pkg="com.intellij"/>
    <allow pkg="javax.swing"/>
    <allow pkg="autoflowview.psi"/>
    <file name="JcefView">
      <allow pkg="com.intellij.ui.jcef"/>
      <allow pkg="org.cef"/>
    </file>
  </subpackage>
</import-control>
