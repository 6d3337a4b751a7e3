# shellcheck shell=bash disable=SC2034
# Builds the plugin without JetBrains' repositories. The Kotlin compiler's jar holds real Java PSI and the platform's core.
set -euo pipefail
shopt -s inherit_errexit 2>/dev/null || true

plugin=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
repository=$(cd "$plugin/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/autoflowview
kotlin_version=2.3.20
# These JVMs live for seconds, so optimising costs more than it saves.
quick_jvm=(-XX:TieredStopAtLevel=1 -XX:+UseSerialGC)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Prints the class path of a profile in pom.xml.
maven_jars() {
  local folder
  folder=$cache/intellij-jars/$1-$(cksum <"$plugin/tools/pom.xml" | cut -d' ' -f1)
  if [[ ! -f $folder/complete ]]; then
    mvn -B -q -f "$plugin/tools/pom.xml" -P "$1" -DoutputDirectory="$folder" -Dmdep.prependGroupId \
      org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies >&2 || return
    touch "$folder/complete"
  fi
  printf '%s:' "$folder"/*.jar | sed 's/:$//'
}

# Prints the class path of what an IDE would provide.
platform_jars() {
  local lib=$cache/kotlin-$kotlin_version/libexec/kotlin/lib
  if [[ ! -f $lib/kotlin-compiler.jar ]]; then
    type -P micromamba >/dev/null || { echo "Install micromamba: PSI comes from conda-forge's kotlin." >&2 && return 1; }
    micromamba create -q -y --no-deps -p "$cache/kotlin-$kotlin_version" -c conda-forge "kotlin=$kotlin_version" >&2 || return
  fi
  printf '%s:' "$lib"/{kotlin-compiler,kotlin-stdlib,kotlinx-coroutines-core-jvm,annotations-13.0}.jar
  maven_jars compile
}

# compile OUT CLASS_PATH FOLDER...: stand-ins are read as needed, and -implicit:none writes no class for them.
compile() {
  local out=$1 class_path=$2
  shift 2
  # The platform's jar names annotation types and jars that it does not hold.
  find "$@" -name '*.java' -print0 | xargs -0 javac "${quick_jvm[@]/#/-J}" --release 17 -encoding UTF-8 -proc:none \
    -Xlint:all,-classfile,-path -Werror -implicit:none -sourcepath "$plugin/stand-ins" -cp "$class_path" -d "$out"
}
