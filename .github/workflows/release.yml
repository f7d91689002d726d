# On a tag such as v0.2.0: tests, then publishes the programs and the browser app.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked

  program:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest, file: deckle-linux }
          - { system: windows, runner: windows-latest, file: deckle-windows.exe }
          - { system: macos, runner: macos-latest, file: deckle-macos }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.system == 'linux'
        # cargo-zigbuild finds Zig through the first Python on the PATH.
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild ziglang
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - run: scripts/release/build.sh ${{ matrix.system }}
      - run: scripts/release/try.sh tried "$PWD/target/downloads/${{ matrix.file }}"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: target/downloads
      - uses: actions/upload-artifact@v4
        with:
          name: sums-${{ matrix.system }}
          path: tried/sums.txt

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: npm ci && npm run build
        working-directory: web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  publish:
    needs: [test, program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: sums-*
      - name: The PDFs are the same on Linux and Windows
        run: diff sums-linux/sums.txt sums-windows/sums.txt
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes downloads/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
