use tickseal::prelude::*;

#[derive(State)]
struct Inventory {
    items: std::collections::HashSet<u8>,
}

fn main() {}
