#!/usr/bin/env bash
# Checks all the Java that is ours and is not test data, with javac's warnings and Checkstyle.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/tools/common.sh"

platform_path=$(platform_jars)
test_path=$(maven_jars test)
lint_path=$(maven_jars lint)

cd "$repository"
folders=(editors/intellij/src editors/intellij/stand-ins examples/*/src tests/differential)
compile "$scratch" "$platform_path:$test_path" "${folders[@]}"
# The listener's own build turns javac's warnings into errors.
find "${folders[@]}" listener/src -name '*.java' -print0 |
  xargs -0 java "${quick_jvm[@]}" -cp "$lint_path" com.puppycrawl.tools.checkstyle.Main -c "$plugin/tools/checkstyle.xml"
