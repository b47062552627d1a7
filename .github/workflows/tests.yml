name: Tests

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
          # Many of the other tests use POSIX signals, limits or shells.
          - os: windows-2025
            tests: >-
              tests/circle tests/evening tests/game tests/media tests/moderation tests/room
              tests/storage tests/themes tests/web/test_protocol.py tests/web/test_seats.py
              tests/test_session.py
          - os: macos-15
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: launchers/download/python-version.txt
      - run: python tests/check.py ${{ matrix.tests }}
