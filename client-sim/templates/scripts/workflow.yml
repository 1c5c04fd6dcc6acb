name: Test

on: [push, pull_request]

permissions:
  contents: read

env:
  # Tickseal's repository. Unless its URL is written here, set it among this repository's variables.
  TICKSEAL_GIT_URL: "@GIT_URL@"

jobs:
  synctest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo install --locked --debug --git "${TICKSEAL_GIT_URL:?}"@GIT_REV@ tickseal-sim
      - run: sh test.sh
