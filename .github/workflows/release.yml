name: Release

on:
  push:
    tags: ["v*"]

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
      - run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          test "$GITHUB_REF_NAME" = "v$version"

  ci:
    needs: tag
    uses: ./.github/workflows/ci.yml

  build:
    needs: tag
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      ARCHIVE: weather-alerts-mcp-${{ matrix.target }}
      CC_aarch64_unknown_linux_musl: musl-gcc
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup target add "$TARGET"
      - run: cargo test --locked --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - run: '"target/$TARGET/release/weather-alerts-mcp" --version'
      - if: runner.os != 'Windows'
        run: tar czf "$ARCHIVE.tar.gz" README.md LICENSE -C "target/$TARGET/release" weather-alerts-mcp
      - if: runner.os == 'Windows'
        run: 7z a "$ARCHIVE.zip" README.md LICENSE "./target/$TARGET/release/weather-alerts-mcp.exe"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: ${{ env.ARCHIVE }}.*
          if-no-files-found: error

  publish:
    needs: [ci, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum weather-alerts-mcp-* >SHA256SUMS
      - run: >-
          gh release create "$GITHUB_REF_NAME" weather-alerts-mcp-* SHA256SUMS
          --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
