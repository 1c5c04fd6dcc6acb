#![no_main]

tickseal_fuzz::target!(portable_save);
