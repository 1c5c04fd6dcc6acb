#![no_main]

tickseal_fuzz::target!(replay);
