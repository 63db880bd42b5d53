# Tests every change. A tag such as v1.2.0 also gets a draft release with all the downloads.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12: it has the browsers as packages, and what is built on it runs on newer systems.
    container:
      image: rust:1.95-bookworm
      options: --shm-size=2g
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: scripts/package --keep-web
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: packages

  desktop:
    if: github.ref_type == 'tag'
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: rustup default 1.95
      - run: scripts/package --keep-web
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.os }}
          path: packages

  release:
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
