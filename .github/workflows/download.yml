name: Tests and downloads

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"
      - run: ruff check && ruff format --check && mypy && lint-imports

  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only on systems at least as new as the one that made it.
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
        python: ["3.11"]
        include:
          - os: ubuntu-24.04
            python: "3.x" # This is the newest version. It is tested, but not built.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - name: Install what the tests in a real window need
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openbox wmctrl x11-xkb-utils dbus at-spi2-core python3-pyatspi
      - run: python -m pip install -e ".[test,download]"
      - run: python -m pytest
      - run: python download/build.py
        if: matrix.python == '3.11'
      - uses: actions/upload-artifact@v6
        if: matrix.python == '3.11'
        with:
          name: hanoi-${{ runner.os }}-${{ runner.arch }}
          path: dist/hanoi-*
          if-no-files-found: error
