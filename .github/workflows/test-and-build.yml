name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" bash .ci/run
      - if: runner.os != 'Linux'
        run: pip install uv
      - if: runner.os != 'Linux'
        run: uv run pytest

  app:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # The Linux app runs on the system that built it and on later ones.
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv run --group app python -m bundle
      - uses: actions/upload-artifact@v4
        with:
          name: chasemat-${{ runner.os }}
          path: dist/*.zip
          if-no-files-found: error
