use tickseal::prelude::*;

#[derive(State)]
struct Inventory {
    items: std::cell::Cell<u8>,
}

fn main() {}
