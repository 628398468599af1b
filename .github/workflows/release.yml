# A tag such as v0.1.1 publishes the packages. Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    uses: ./.github/workflows/ci.yml

  package:
    needs: version
    strategy:
      matrix:
        include:
          # A program needs a glibc no newer than the one that it was built against.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04", arguments: "" }
          - { system: windows, runner: ubuntu-latest, container: "debian:12", arguments: windows }
          - { system: macos, runner: macos-latest, container: "", arguments: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package ${{ matrix.arguments }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum -- *tengen* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
