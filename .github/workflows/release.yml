# On a tag such as v0.2.0, attaches the program, the wheels and the single HTML file to a release.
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
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            program: x86_64-unknown-linux-musl
            wheel: x86_64-unknown-linux-gnu
          - runner: ubuntu-24.04-arm
            program: aarch64-unknown-linux-musl
            wheel: aarch64-unknown-linux-gnu
          - runner: macos-15
            program: aarch64-apple-darwin
            wheel: aarch64-apple-darwin
          - runner: macos-15
            program: x86_64-apple-darwin
            wheel: x86_64-apple-darwin
          - runner: windows-2025
            program: x86_64-pc-windows-msvc
            wheel: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: ${{ matrix.program }}
      WHEEL: ${{ matrix.wheel }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: |
          rustup update stable
          rustup default stable
          rustup target add "$PROGRAM" "$WHEEL"
      - name: Build the program
        run: |
          case "$RUNNER_OS" in
            # The allocator is written in C.
            Linux) .ci/install musl-tools; export TARGET_CC=musl-gcc ;;
            # Otherwise it starts only where the Visual C++ runtime is installed.
            Windows) export RUSTFLAGS="-C target-feature=+crt-static" ;;
          esac
          cargo build --release --locked --package tumbledown --target "$PROGRAM"
          name="tumbledown-$GITHUB_REF_NAME-$PROGRAM"
          mkdir "$name" downloads
          cp README.md LICENSE-APACHE LICENSE-MIT crates/pictures/font/OFL.txt "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$PROGRAM/release/tumbledown.exe" "$name"
            7z a "downloads/$name.zip" "$name"
          else
            cp "target/$PROGRAM/release/tumbledown" "$name"
            tar -czf "downloads/$name.tar.gz" "$name"
          fi
      - name: Build the wheel
        run: |
          flags=(--release --target "$WHEEL" --out downloads)
          if [ "$RUNNER_OS" = Linux ]; then
            # Zig links against an old C library, so the wheel installs on old systems.
            python -m pip install "maturin[zig]>=1.9.4,<2"
            flags+=(--zig --compatibility manylinux2014)
          else
            python -m pip install "maturin>=1.9.4,<2"
          fi
          maturin build "${flags[@]}"
      - name: Try the wheel
        if: matrix.wheel != 'x86_64-apple-darwin'
        run: |
          python -m pip install downloads/*.whl
          tumbledown craps analyze pass-line --shooters 1
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.program }}
          path: downloads

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup update stable && rustup default stable
      - run: .ci/web --optimised
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: web/dist/tumbledown.html

  publish:
    needs: [native, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" downloads/*
          --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
