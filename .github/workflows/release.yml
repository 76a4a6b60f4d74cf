name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: deb }
          - { os: windows-latest, target: bundle }
          - { os: macos-latest, target: bundle }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: >
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1
          libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libwayland-cursor0
      - run: python -m pip install --constraint packaging/constraints.txt --editable ".[packaging]"
      - run: python packaging/build.py wheel
      - run: python packaging/build.py ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: qtgame-${{ matrix.os }}
          path: dist/
