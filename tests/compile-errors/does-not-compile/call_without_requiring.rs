use tickseal::prelude::*;

op!(Draw(u32) -> u32 = "draw");

#[derive(State)]
struct Magazine {
    rounds: u32,
}

#[behavior]
impl Magazine {
    #[op]
    fn draw(_: &mut Ctx<Self>, _: Draw) -> Result<u32> {
        Ok(1)
    }
}

#[derive(State)]
struct Gun;

#[behavior]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.call(Draw(1)).map(drop)
    }
}

fn main() {}
