#![no_main]

tickseal_fuzz::target!(gltf);
