# Pushing a tag such as v0.2.0 makes a release with the downloads, and puts the page on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # Every download holds this one page.
  page:
    runs-on: ubuntu-24.04
    outputs:
      rust: ${{ steps.rust.outputs.version }}
    steps:
      - uses: actions/checkout@v4
      - name: Compare the tag with the version in Cargo.toml
        run: |
          version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version"
            exit 1
          fi
      - name: Use the Rust that Cargo.toml names
        id: rust
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          rustup default "$version"
          echo "version=$version" >>"$GITHUB_OUTPUT"
      - run: scripts/build-web
        env:
          MINOBOX_RELEASE: 1
      - uses: actions/upload-artifact@v4
        with:
          name: download-page
          path: target/web/minobox.html
          if-no-files-found: error

  linux:
    needs: page
    runs-on: ubuntu-24.04
    # A program needs the glibc that it was built against, or a later one. This has 2.35.
    container: ubuntu:22.04
    env:
      RUSTUP_TOOLCHAIN: ${{ needs.page.outputs.rust }}
    steps:
      - name: Install Rust
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends ca-certificates curl
          curl --proto =https -sSf https://sh.rustup.rs -o rustup.sh
          sh rustup.sh -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: download-page
          path: target/web
      - run: scripts/package --built-page
      - run: target/release/minobox test kistris
      - uses: actions/upload-artifact@v4
        with:
          name: download-linux
          path: target/minobox-*
          if-no-files-found: error

  windows:
    needs: page
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: ${{ needs.page.outputs.rust }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: download-page
          path: target/web
      - run: scripts/package --windows --built-page
      - name: Test the download under Wine
        run: MINOBOX_ZIP=$(echo target/minobox-*.zip) scripts/test-systems windows
      - uses: actions/upload-artifact@v4
        with:
          name: download-windows
          path: target/minobox-*
          if-no-files-found: error

  macos:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: ${{ needs.page.outputs.rust }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: download-page
          path: target/web
      - run: scripts/package --built-page
      - run: target/release/minobox test kistris
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.runner }}
          path: target/minobox-*
          if-no-files-found: error

  release:
    needs: [linux, windows, macos]
    # A Mac can use the page, so a failure there does not hold back the other downloads.
    if: ${{ !cancelled() && needs.linux.result == 'success' && needs.windows.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - name: Write the notes
        env:
          MACOS: ${{ needs.macos.result }}
        run: |
          echo "What has changed is in [CHANGELOG.md]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)." >notes.md
          [[ $MACOS == success ]] || echo "If there is no download for your Mac, open minobox.html in a browser." >>notes.md
      # When a failed job is run again, the release is there already.
      - name: Make the release, or add to it
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --notes-file notes.md
          fi

  pages:
    needs: [linux, windows]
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
