#!/usr/bin/env bash
# verify.sh PLUGIN.zip IDE: runs JetBrains' Plugin Verifier without the network, and prints its verdict.
# IDE is the folder of an installed IDE, or one that tools/stand-in-ide.sh has made.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/tools/common.sh"

[[ $# -eq 2 ]] || { echo "usage: verify.sh PLUGIN.zip IDE" >&2 && exit 2; }
verifier=$(maven_jars verify)
jdk=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
java "${quick_jvm[@]}" -Dplugin.verifier.home.dir="$scratch/home" -jar "$verifier" check-plugin "$1" "$2" -offline \
  -runtime-dir "$jdk" -verification-reports-dir "$scratch/reports"
# The verifier itself succeeds whatever it finds.
[[ $(cat "$scratch"/reports/*/plugins/*/*/verification-verdict.txt) == Compatible ]]
