use tickseal::prelude::*;

op!(Oil = "oil");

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
            Mode::Rising => Row::new(),
        }
    }

    #[op]
    fn oil(_: &mut Ctx<Self>, _: Oil) -> Result {
        Ok(())
    }
}

fn main() {}
