name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal: it does everything but publish, and leaves the packages as artifacts.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tag:
    name: The tag is the version in Cargo.toml
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
      - if: github.event_name == 'push'
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          test "$GITHUB_REF_NAME" = "v$version"

  ci:
    needs: tag
    uses: ./.github/workflows/ci.yml

  build:
    needs: tag
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          # Built on the Arm runner, whose Rosetta runs its tests.
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      # Pinned, so that a tag builds what its rehearsal built.
      RUSTUP_TOOLCHAIN: 1.95.0
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/weather-alerts-mcp${{ contains(matrix.target, 'windows') && '.exe' || '' }}
      CC_aarch64_unknown_linux_musl: musl-gcc
      # The oldest macOS that the wheels' names promise.
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - if: matrix.target == 'x86_64-apple-darwin'
        run: arch -x86_64 /usr/bin/true || sudo softwareupdate --install-rosetta --agree-to-license
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo test --locked --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: The release binary answers from the live services, over HTTPS
        run: .ci/answers "$BINARY"
        env:
          WEATHER_CONTACT: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python .ci/package.py files "$TARGET" "$BINARY" dist
      - name: The wheel installs and starts on its own system
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          python -m pip install --no-index --find-links dist weather-alerts-mcp
          weather-alerts-mcp --version
      # The runner's Python is for Arm, so pip must be told the wheel's platform.
      - name: The Intel wheel installs and starts under Rosetta
        if: matrix.target == 'x86_64-apple-darwin'
        run: |
          python -m pip install --no-index --find-links dist --platform macosx_11_0_x86_64 \
            --only-binary :all: --target installed weather-alerts-mcp
          installed/bin/weather-alerts-mcp --version
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: [ci, build]
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum weather* >SHA256SUMS
        working-directory: dist
      - run: python3 .ci/package.py notes "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" >notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
