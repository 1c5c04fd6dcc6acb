use tickseal::prelude::*;

#[derive(State)]
struct Inventory {
    items: usize,
}

fn main() {}
