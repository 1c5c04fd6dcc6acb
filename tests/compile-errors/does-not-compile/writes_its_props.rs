use tickseal::prelude::*;

#[derive(State)]
struct Gun;

#[behavior(props = u32)]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        *ctx.props() = 1;
        Ok(())
    }
}

fn main() {}
