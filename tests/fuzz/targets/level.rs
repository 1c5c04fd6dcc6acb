#![no_main]

tickseal_fuzz::target!(level);
