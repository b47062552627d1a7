name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  release-check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: launchers/download/python-version.txt
      - run: python tests/check.py --release
      - name: The tag is the version
        run: test "v$(.venv-dev/bin/salome --version)" = "$GITHUB_REF_NAME"

  download:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs a C library as new as its builder's, so that is the oldest on offer.
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: launchers/download/python-version.txt
      - name: Build
        run: python launchers/bundle.py --out dist
      - name: Play a party in it
        run: |
          python -m pip install . pillow-heif pypdf requests websocket-client
          python -m tests.support.download dist/SALOME-*
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.os }}
          path: dist/SALOME-*
          if-no-files-found: error

  release:
    needs: [tests, release-check, download]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
