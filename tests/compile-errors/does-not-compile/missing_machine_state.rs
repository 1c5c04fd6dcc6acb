use tickseal::prelude::*;

#[derive(State, Clone, Copy, PartialEq)]
enum Mode {
    #[default]
    Parked,
    Rising,
}

#[derive(State)]
struct Lift {
    mode: Mode,
}

#[behavior]
impl Lift {
    #[machine(mode)]
    fn table(mode: Mode) -> Row<Self> {
        match mode {
            Mode::Parked => Row::new(),
        }
    }
}

fn main() {}
