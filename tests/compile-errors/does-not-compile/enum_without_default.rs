use tickseal::prelude::*;

#[derive(State)]
enum Mode {
    Parked,
}

fn main() {}
