name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        stage: [lint, rust, web]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The cache action looks for builds here.
      CARGO_TARGET_DIR: ${{ github.workspace }}/target
    steps:
      - uses: actions/checkout@v5
      # A fixed compiler, so that a new clippy lint cannot fail an unrelated change.
      - run: rustup toolchain install 1.95 --profile minimal -c clippy -c rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.stage }}
          cache-directories: ~/.cache/halma/tools
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run ${{ matrix.stage }}
        env:
          CHROMIUM: google-chrome

  ports:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo check --locked --bin halma
