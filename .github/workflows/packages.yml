# Builds every package, tests those for Windows and macOS on their own systems, and makes a release of a tag.
name: Packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    # The libraries are built from the source packages of this system.
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends bzip2 ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(scripts/version)"
      - uses: mamba-org/setup-micromamba@v2
        with: {init-shell: none}
      - run: scripts/require test && make release
      - uses: actions/upload-artifact@v4
        with: {name: packages, path: dist}

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, platform: windows-x64}
          - {system: macos-latest, platform: darwin-arm64}
          - {system: macos-15-intel, platform: darwin-x64}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    env:
      PLATFORM: ${{ matrix.platform }}
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false && git config --global core.longpaths true
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: "17"}
      - uses: actions/download-artifact@v4
        with: {name: packages, path: dist}
      - name: Unpack the archive
        run: |
          name=autoflowview-$(scripts/version)-$PLATFORM
          if [[ $PLATFORM == windows-* ]]; then
            unzip -q "dist/$name.zip" -d dist
            echo "AFV_BINARY=dist/$name/autoflowview.exe" >>"$GITHUB_ENV"
          else
            tar -xzf "dist/$name.tar.gz" -C dist
            echo "AFV_BINARY=dist/$name/autoflowview" >>"$GITHUB_ENV"
          fi
          echo "$GITHUB_WORKSPACE/dist/$name" >>"$GITHUB_PATH"
      - run: pip install --quiet -r requirements-dev.txt
      - name: Test the program
        run: xargs pytest -n auto <tests/on_every_system.txt
      - name: Run a step through Maven
        run: autoflowview run CheckoutTest::signIn -- -B
        working-directory: examples/checkout
      - name: Try the action
        uses: ./
        with: {working-directory: examples/checkout}
      - name: Switch long paths off, as they are on most Windows machines
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Set-ItemProperty HKLM:\SYSTEM\CurrentControlSet\Control\FileSystem LongPathsEnabled 0
          pytest tests/robustness/test_paths.py

  release:
    needs: test
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {name: packages, path: dist}
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
