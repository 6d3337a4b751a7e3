#!/usr/bin/env bash
# stand-in-ide.sh FOLDER: lays out the platform's jars and the compiled stand-ins as an installed IDE, for verify.sh.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

ide=$1
platform_path=$(platform_jars)
mkdir -p "$ide/lib" "$scratch/descriptor/META-INF"
IFS=: read -ra jars <<<"$platform_path"
ln -s "${jars[@]}" "$ide/lib"
compile "$scratch/classes" "$platform_path" "$plugin/stand-ins"
python3 -m zipfile -c "$ide/lib/stand-ins.jar" "$scratch"/classes/*

echo IC-251.1 >"$ide/build.txt"
cat >"$scratch/descriptor/META-INF/plugin.xml" <<XML
<idea-plugin>
  <id>com.intellij</id>
  <name>IDEA CORE</name>
  <module value="com.intellij.modules.platform"/>
  <module value="com.intellij.java"/>
  <module value="com.intellij.modules.jcef"/>
</idea-plugin>
XML
python3 -m zipfile -c "$ide/lib/resources.jar" "$scratch/descriptor/META-INF"
