use tickseal::prelude::*;

#[derive(State)]
struct Gun;

#[behavior]
impl Gun {
    fn udpate(_: &mut Ctx<Self>, _: f32) -> Result {
        Ok(())
    }
}

fn main() {}
