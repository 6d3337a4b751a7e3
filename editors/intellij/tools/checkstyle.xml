<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileLength"><property name="max" value="400"/></module>
  <module name="FileTabCharacter"/>
  <module name="LineLength"><property name="max" value="120"/></module>
  <module name="NewlineAtEndOfFile"/>

  <module name="TreeWalker">
    <module name="CovariantEquals"/>
    <module name="CyclomaticComplexity"><property name="max" value="15"/></module>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="MethodName"/>
    <module name="MissingSwitchDefault"/>
    <module name="ModifiedControlVariable"/>
    <module name="ModifierOrder"/>
    <module name="OneStatementPerLine"/>
    <module name="RedundantImport"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TypeName"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="ImportControl">
      <property name="file" value="editors/intellij/tools/imports.xml"/>
      <property name="path" value="editors.intellij.src.main"/>
    </module>
  </module>
</module>
