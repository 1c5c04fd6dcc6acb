#!/bin/sh
# Bots play for a minute, and each tick is run in every way that a real match might run it.
# It fails on a desync, on a hook that fails, and on a script's warning.
exec tickseal-sim synctest --strict --game "$(dirname "$0")"
