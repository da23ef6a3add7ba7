name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: scripts/test
      - run: cargo fmt --check && cargo clippy --locked --all-targets -- -D warnings
        if: runner.os == 'Linux'

  web:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git curl ca-certificates bzip2
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/web test

  package:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, web]
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git curl ca-certificates bzip2 xz-utils
      - uses: actions/checkout@v6
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/package
      - run: scripts/check-packages
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            dist/boxshift*
            dist/SHA256SUMS

  start:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            unpack: tar -xzf ./*linux*.tar.gz
            program: boxshift-*/boxshift
          - os: windows-latest
            unpack: 7z x ./*windows*.zip
            program: boxshift-*/boxshift.exe
          - os: macos-latest
            unpack: ditto -xk ./*macos*.zip . && codesign --verify --deep --strict Boxshift.app
            program: Boxshift.app/Contents/MacOS/boxshift
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: ${{ matrix.unpack }}
      - name: Start a display
        if: runner.os == 'Linux'
        run: |
          Xvfb :9 -screen 0 1600x400x24 >/dev/null 2>&1 &
          echo DISPLAY=:9 >>"$GITHUB_ENV"
          sleep 3
      - name: Start the game
        run: |
          ./${{ matrix.program }} deal grid --seed 1
          ./${{ matrix.program }} --data-dir saved >console.txt &
          sleep 15
          kill $!
          cat console.txt
          grep -A1 '^Working:' console.txt | grep video:
          test -s saved/save.json

  release:
    needs: start
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - run: sha256sum --check --strict SHA256SUMS
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes boxshift* SHA256SUMS

  pages:
    needs: release
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
      - id: site
        uses: actions/configure-pages@v5
      - name: Unpack the page, and give its preview picture a whole address
        env:
          ADDRESS: ${{ steps.site.outputs.base_url }}
        run: |
          unzip -q boxshift-*-web.zip
          mv boxshift-*-web page
          sed -i "s|\"preview.png\"|\"$ADDRESS/preview.png\"|" page/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: page
      - id: deploy
        uses: actions/deploy-pages@v4
