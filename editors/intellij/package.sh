#!/usr/bin/env bash
# Packs the plugin with a core for each platform. AFV_NOTICES may name a file of third-party notices.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/tools/common.sh"

fail() { echo "package.sh: $1" >&2 && exit 2; }
[[ $# -ge 2 ]] || fail "usage: package.sh OUT.zip PLATFORM=BINARY..."
out=$1
shift

folder=$scratch/zip/autoflowview
for core in "$@"; do
  platform=${core%%=*}
  case $platform in
    linux-x64 | linux-arm64 | darwin-x64 | darwin-arm64) name=autoflowview ;;
    windows-x64) name=autoflowview.exe ;;
    *) fail "unknown platform \"$platform\": choose linux-x64, linux-arm64, windows-x64, darwin-x64 or darwin-arm64" ;;
  esac
  [[ -f ${core#*=} ]] || fail "no core for $platform at \"${core#*=}\""
  mkdir -p "$folder/bin/$platform"
  install -m 755 "${core#*=}" "$folder/bin/$platform/$name"
done
cp "$repository/LICENSE" "$folder"
[[ ! -f ${AFV_NOTICES:-} ]] || cp "$AFV_NOTICES" "$folder"

version=$("$repository/scripts/version")
platform_path=$(platform_jars)
cp -R "$plugin/src/main/resources" "$scratch/jar"
sed "s|</name>|&<version>$version</version>|" "$plugin/src/main/resources/META-INF/plugin.xml" >"$scratch/jar/META-INF/plugin.xml"
compile "$scratch/jar" "$platform_path" "$plugin/src/main/java"

# Unlike `jar`, Python's zipfile keeps the execute bit.
mkdir -p "$folder/lib" "$(dirname "$out")"
python3 -m zipfile -c "$folder/lib/autoflowview-$version.jar" "$scratch"/jar/*
python3 -m zipfile -c "$out" "$folder"
