name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          # An older Ubuntu, so that the binary asks for an older glibc.
          - { os: ubuntu-22.04, name: linux-x86_64, suffix: "" }
          - { os: macos-latest, name: macos-arm64, suffix: "" }
          - { os: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --locked --release
      - run: target/release/weather-alerts-mcp --version
      - run: >-
          tar czf "weather-alerts-mcp-${{ matrix.name }}.tar.gz" README.md LICENSE
          -C target/release "weather-alerts-mcp${{ matrix.suffix }}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
