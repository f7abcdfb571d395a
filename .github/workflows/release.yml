# For a tag such as v0.2.0: publishes the site on GitHub Pages, and attaches the site and the programs to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install --yes clang llvm
      - run: hosts/browser/build site && tar -czf golpe-site.tar.gz site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: golpe-site
          path: golpe-site.tar.gz

  program:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, platform: linux-x86_64, file: golpe }
          - { runner: macos-latest, platform: macos-arm64, file: golpe }
          - { runner: windows-latest, platform: windows-x86_64, file: golpe.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - run: tar -czf golpe-${{ matrix.platform }}.tar.gz LICENSE -C target/release ${{ matrix.file }}
      - uses: actions/upload-artifact@v4
        with:
          name: golpe-${{ matrix.platform }}
          path: golpe-${{ matrix.platform }}.tar.gz

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  release:
    needs: [site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: golpe-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./golpe-*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
