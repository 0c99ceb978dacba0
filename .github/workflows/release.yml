name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container fixes the oldest glibc that the packages run on (2.35), whatever the runner has.
          - { os: ubuntu-latest, container: "ubuntu:22.04", target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # It is built on Arm, and Rosetta runs its check.
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install --yes ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - run: .ci/setup --packages
      - run: cargo test --locked --no-default-features
      - run: .ci/package
        env:
          CARGO_BUILD_TARGET: ${{ matrix.target }}
      - name: The commands print
        run: $GAME deal | $GAME solve - | grep -x clearable
        env:
          GAME: target/${{ matrix.target }}/dist/lianliankan
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            target/dist/*.deb
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: .ci/setup --windows && .ci/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            target/dist/*-setup.exe
            target/dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [package, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes lianliankan*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
