# Attaches a binary for each system to a draft release, when a version's tag is pushed.
name: Release
on:
  push:
    tags: ["v*"]
permissions: {contents: read}
defaults:
  run: {shell: bash}

jobs:
  build:
    strategy:
      matrix:
        include:
          # The oldest runner, so that the binary asks for no newer C library than it must.
          - {name: linux, os: ubuntu-22.04, target: x86_64-unknown-linux-gnu}
          - {name: macos-apple-silicon, os: macos-latest, target: aarch64-apple-darwin}
          - {name: macos-intel, os: macos-latest, target: x86_64-apple-darwin, cross: true}
          - {name: windows, os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe}
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Gather the files
        run: |
          mkdir ubao
          cp "target/$TARGET/release/ubao${{ matrix.suffix }}" README.md LICENSE ubao
          cp templates/fonts/LICENSE ubao/LICENSE-DejaVu
      - name: Try the binary as an author would
        if: ${{ !matrix.cross }}
        run: |
          ubao/ubao init trial --course bao
          ubao/ubao build trial --strict --out trial-site
          ubao/ubao build trial --strict --out trial-site --format markdown
          ubao/ubao diagram start --play A6L --out trial.gif
      - run: 7z a -tzip "ubao-${{ matrix.name }}.zip" ubao
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ubao-${{ matrix.name }}.zip

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions: {contents: write}
    steps:
      - uses: actions/download-artifact@v4
        with: {merge-multiple: true}
      - run: sha256sum ubao-*.zip >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ubao-*.zip SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
