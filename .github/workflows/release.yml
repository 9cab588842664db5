# Tests Sweeper and builds its installers on all three systems. A tag also creates a draft
# release. Read "Licences" in docs/packaging.md before publishing one.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - name: All checks
        if: runner.os == 'Linux'
        run: python tools/check.py
      - name: The wheel and the tests
        if: runner.os != 'Linux'
        run: python tools/check.py wheel pytest

  # A job's container starts before its checkout, so a separate job reads the version.
  python-version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      version: ${{ steps.read.outputs.version }}
    steps:
      - uses: actions/checkout@v7
      - id: read
        run: echo "version=$(cat .python-version)" >> "$GITHUB_OUTPUT"

  package:
    needs: python-version
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # A bundle requires the glibc version of its build system: 2.36 on Debian 12.
            container: python:${{ needs.python-version.outputs.version }}-slim-bookworm
          - os: windows-2025
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version-file: .python-version
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco upgrade nsis --yes --no-progress
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        shell: bash
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import sweeper_app; print(sweeper_app.__version__, end="")')"
      - run: python tools/package.py
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: smoke-screenshots-${{ runner.os }}
          path: build/package/smoke
          if-no-files-found: ignore

  draft:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - run: sha256sum -- sweeper-app* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Sweeper $GITHUB_REF_NAME" --notes "" ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
