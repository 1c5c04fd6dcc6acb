use tickseal::prelude::*;

#[derive(State)]
struct Gun;

#[behavior]
impl Gun {
    fn update(&mut self, _: f32) -> Result {
        Ok(())
    }
}

fn main() {}
