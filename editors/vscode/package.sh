#!/usr/bin/env bash
# Packages the extension with a program: package.sh BINARY TARGET OUT.vsix
# TARGET is linux-x64, linux-arm64, win32-x64, darwin-x64 or darwin-arm64.
# AFV_NOTICES may name the program's licence notices.
set -euo pipefail
[[ $# -eq 3 ]] || { echo "usage: $0 BINARY TARGET OUT.vsix" >&2 && exit 2; }

absolute() { [[ $1 == /* ]] && echo "$1" || echo "$PWD/$1"; }
binary=$(absolute "$1")
target=$2
output=$(absolute "$3")
if [[ -f ${AFV_NOTICES:-} ]]; then AFV_NOTICES=$(absolute "$AFV_NOTICES"); else unset AFV_NOTICES; fi

cd "$(dirname "$0")"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund --silent
vsce=$PWD/node_modules/.bin/vsce

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
node bundle.mjs "$stage"
cp -R package.json README.md media ../../LICENSE "$stage"
touch "$stage/.vscodeignore"
mkdir -p "$stage/bin" "$(dirname "$output")"
name=autoflowview
[[ $target != win32-* ]] || name+=.exe
install -m 755 "$binary" "$stage/bin/$name"

cd "$stage"
"$vsce" package --target "$target" --no-dependencies --allow-missing-repository --out "$output" >/dev/null
