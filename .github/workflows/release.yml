name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  download:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs a C library as new as its builder's, so that is an old one.
        os: [ubuntu-22.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: launchers/download/python-version.txt
      - name: Build
        run: python launchers/bundle.py --out dist
      - name: Play a party in it
        run: |
          python -m pip install . pypdf requests websocket-client
          python -m tests.support.download dist/SALOME-*
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.os }}
          path: dist/SALOME-*
          if-no-files-found: error

  release:
    needs: [tests, download]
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
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
