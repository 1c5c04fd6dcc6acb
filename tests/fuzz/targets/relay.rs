#![no_main]

tickseal_fuzz::target!(relay);
