use tickseal::prelude::*;

#[derive(State)]
struct Inventory {
    items: std::collections::HashMap<u8, u8>,
}

fn main() {}
