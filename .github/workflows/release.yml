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
  linux:
    runs-on: ubuntu-24.04
    # An older system, because the binary needs a glibc at least as new as its builder's.
    container: buildpack-deps:jammy
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@stable
      - run: packaging/linux
        env:
          OLDEST_GLIBC: "2.35"
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/package/*.tar.gz

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, name: macos-arm64 }
          - { os: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo build --locked --release --bin halma
      - run: packaging/copy-licences halma/licences
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: |
          cp target/release/halma.exe halma
          7z a "halma-${{ matrix.name }}.zip" halma
      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: |
          contents=halma/Halma.app/Contents
          mkdir -p "$contents/MacOS" "$contents/Resources"
          cp target/release/halma "$contents/MacOS"
          cp packaging/Info.plist "$contents"
          sips --setProperty format icns assets/icon.png --out "$contents/Resources/halma.icns"
          codesign --force --sign - halma/Halma.app
          ditto -c -k --keepParent halma "halma-${{ matrix.name }}.zip"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.zip"

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
