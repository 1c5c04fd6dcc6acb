use tickseal::prelude::*;

#[derive(State)]
struct Health(u32);

#[derive(State)]
struct Gun;

#[behavior]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.shared::<Health>().0 = 0;
        Ok(())
    }
}

fn main() {}
