#!/usr/bin/env bash
# Tests the extractor and the client with real PSI and the real core, in one JVM. AFV_BINARY names the core.
# Arguments go to TestNG, as in `test.sh -testclass autoflowview.JarTest`.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/tools/common.sh"

platform_path=$(platform_jars)
test_path=$(maven_jars test)
compile "$scratch/classes" "$platform_path:$test_path" "$plugin/src"

if [[ $# -eq 0 ]]; then
  set -- -testclass "$(cd "$plugin/src/test/java" && printf '%s\n' autoflowview/*Test.java | sed 's|/|.|; s|\.java$||' | paste -sd, -)"
fi
mkdir "$scratch/home" "$scratch/tmp"
LC_ALL=C.UTF-8 java "${quick_jvm[@]}" -ea -cp "$scratch/classes:$platform_path:$test_path" -Djava.awt.headless=true \
  -Didea.home.path="$scratch/home" -Djava.io.tmpdir="$scratch/tmp" -Dslf4j.internal.verbosity=ERROR \
  -Dafv.repository="$repository" -Dafv.frameworks="$test_path" -Dafv.binary="${AFV_BINARY:-$repository/build/autoflowview}" \
  org.testng.TestNG -usedefaultlisteners false -listener autoflowview.FailurePrinter "$@"
