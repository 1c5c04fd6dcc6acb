# Runs the synctest on three systems, and fails unless all compute the same checksums.
# To use it for a game, set SIM to the binary whose main calls tickseal_sim::main.
name: Determinism

on: [push, pull_request]

permissions:
  contents: read

env:
  SIM: tickseal-sim

jobs:
  synctest:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo run --release --locked --bin "$SIM" -- synctest --seed 1 --hashes hashes
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: hashes/synctest.txt

  compare:
    needs: synctest
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
      # The first line that differs starts with the first tick that does.
      - run: diff --from-file ubuntu-latest/synctest.txt macos-latest/synctest.txt windows-latest/synctest.txt
