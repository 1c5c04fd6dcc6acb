#![no_main]

tickseal_fuzz::target!(peer);
