name: Test

on: [push, pull_request]

permissions:
  contents: read

env:
  # Where Tickseal's source is. You can set it among the repository's variables.
  TICKSEAL_GIT_URL: "@GIT_URL@"

jobs:
  synctest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Replace a checkout of Tickseal that only one machine has
        run: |
          if grep -q '^tickseal.* path = ' Cargo.toml; then
            sed -i -E "/^tickseal/s|path = \"[^\"]*\"|git = \"${TICKSEAL_GIT_URL:?}\"|" Cargo.toml
          fi
      - run: cargo test
