#![no_main]

tickseal_fuzz::target!(webtransport);
