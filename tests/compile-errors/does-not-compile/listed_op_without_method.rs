use tickseal::prelude::*;

op!(Draw = "draw");

#[derive(State)]
struct Magazine;

#[behavior(ops(Draw))]
impl Magazine {}

fn main() {}
