use tickseal::prelude::*;

#[derive(State)]
struct Inventory {
    items: Option<std::time::Instant>,
}

fn main() {}
