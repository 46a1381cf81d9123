# Pushing a tag such as v0.2.0 makes a release with the downloads, and puts the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-24.04, flags: "" }
          - { system: windows, runner: ubuntu-24.04, flags: --windows }
          - { system: macos, runner: macos-15, flags: "" }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Use the Rust that Cargo.toml names
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          rustup default "$version"
      - name: Install what the scripts get from apt elsewhere
        if: matrix.system == 'macos'
        run: brew install esbuild libdeflate
      - run: scripts/package ${{ matrix.flags }}
      - name: Test the Windows download under Wine
        if: matrix.system == 'windows'
        run: MINOBOX_ZIP=$(echo target/minobox-*.zip) scripts/test-systems windows
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: target/minobox-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: matrix.system == 'linux'
        with:
          name: download-page
          path: target/web/minobox.html
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: download-page
          path: site
      - run: cp site/minobox.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - uses: actions/deploy-pages@v4
        id: deploy
