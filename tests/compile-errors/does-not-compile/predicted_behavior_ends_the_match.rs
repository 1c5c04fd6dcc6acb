use tickseal::prelude::*;

#[derive(State)]
struct Hasty;

#[behavior]
impl Hasty {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.end_match(true)
    }
}

fn main() {}
