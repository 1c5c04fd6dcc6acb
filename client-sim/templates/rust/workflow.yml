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
      - name: Replace a source of Tickseal that only one machine has
        run: |
          own='(path = "|git = "file:|version = ")[^"]*"'
          if grep -qE "^tickseal.* $own" Cargo.toml; then
            sed -i -E "/^tickseal/s#$own#git = \"${TICKSEAL_GIT_URL:?}\"#" Cargo.toml
          fi
      - run: cargo test
