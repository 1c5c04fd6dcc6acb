# Builds both programs for Linux, Windows and macOS, and drafts a release with them for each tag like v1.2.3.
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
  # `tickseal-sim web` finds this beside itself, so that a game folder needs no Rust.
  web-runtime:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: cargo run --locked --bin tickseal-sim -- web --out web-runtime/arena
      - run: cargo run --locked --bin tickseal-sim -- web --out web-runtime/folders --game examples/siege
      - uses: actions/upload-artifact@v4
        with:
          name: web-runtime
          path: web-runtime
      - run: npm pack
        working-directory: shared/web/js
      - uses: actions/upload-artifact@v4
        with:
          name: release-javascript
          path: shared/web/js/*.tgz

  programs:
    needs: web-runtime
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the programs run with an older C library too.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, library: libNAME.so }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu, library: libNAME.so }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, library: NAME.dll, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, library: libNAME.dylib }
          - { os: macos-15-intel, target: x86_64-apple-darwin, library: libNAME.dylib }
    runs-on: ${{ matrix.os }}
    env:
      NAME: tickseal-${{ matrix.target }}
      LIBRARY: ${{ matrix.library }}
      SUFFIX: ${{ matrix.suffix }}
      # What `tickseal-sim new` makes a game depend on.
      TICKSEAL_BUILT_FROM: ${{ github.server_url }}/${{ github.repository }}#${{ github.sha }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked --bin tickseal-server --bin tickseal-sim --bin verify-golden
      - name: Check that this build has the same bits as every other, and can play a match
        run: target/release/verify-golden && target/release/tickseal-sim demo --seconds 5
      - uses: actions/download-artifact@v4
        with:
          name: web-runtime
          path: ${{ env.NAME }}/web-runtime
      - run: cp "target/release/tickseal-server$SUFFIX" "target/release/tickseal-sim$SUFFIX" README.md LICENSE-* "$NAME"
      - name: Add the stock libraries for C and for Godot
        run: |
          cargo build --release --locked --package tickseal-arena-c
          cargo build --release --locked --manifest-path shared/godot/Cargo.toml
          mkdir "$NAME/c" "$NAME/godot"
          cp shared/c/include/tickseal.h "target/release/${LIBRARY/NAME/tickseal_native}" "$NAME/c"
          cp -r shared/godot/addons "$NAME/godot"
          cp "shared/godot/target/release/${LIBRARY/NAME/tickseal_addon}" "$NAME/godot/addons/tickseal"
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" "$NAME"
      - if: runner.os != 'Windows'
        run: tar czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}
          path: ${{ env.NAME }}.*

  draft:
    needs: programs
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum tickseal-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tickseal-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
