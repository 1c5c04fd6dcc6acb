//! A game with the largest input, a secret, and commands that make hooks fail in ways that wasm cannot catch.

use tickseal::Secret;
use tickseal::prelude::*;

#[derive(State, Clone, Copy)]
struct Pad {
    run: i8,
    filler: [u8; 31],
}

impl Input for Pad {}

event!(Panic = "panic");
event!(RunAway = "run_away");
event!(Curse = "curse");
event!(Note { text: String, number: u64 } = "note");

#[derive(State)]
struct Walker {
    steps: i32,
    is_cursed: bool,
    text: String,
    number: u64,
}

#[behavior]
impl Walker {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        assert!(!(ctx.state().is_cursed && cfg!(target_family = "wasm")), "a curse on browsers");
        ctx.state().steps += i32::from(ctx.input::<Pad>().run);
        let position = Vec3::new(ctx.state().steps as f32, 2.0, 3.0);
        ctx.set_pose(position)
    }

    #[on]
    fn curse(ctx: &mut Ctx<Self>, _: Curse) -> Result {
        ctx.state().is_cursed = true;
        Ok(())
    }

    #[on]
    fn note(ctx: &mut Ctx<Self>, note: Note) -> Result {
        (ctx.state().text, ctx.state().number) = (note.text, note.number);
        Ok(())
    }
}

#[derive(State)]
struct Hand {
    card: Secret,
}

#[behavior(confirmed_only)]
impl Hand {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.state().card = ctx.roll_secret(52, ctx.seat())?;
        Ok(())
    }
}

#[derive(State)]
struct Bomb;

#[behavior]
impl Bomb {
    #[on]
    fn go_off(_: &mut Ctx<Self>, _: Panic) -> Result {
        panic!("a planted panic")
    }
}

#[derive(State)]
struct Treadmill;

#[behavior]
impl Treadmill {
    #[on]
    fn run_away(ctx: &mut Ctx<Self>, _: RunAway) -> Result {
        loop {
            ctx.pose_of(ctx.id())?;
        }
    }
}

class!(Player = [Node, Walker, Hand, Bomb, Treadmill]);

/// The game.
pub fn game() -> GameBuilder {
    let game = Game::builder("hazards").secrets().input::<Pad>().player::<Player>();
    game.command::<Panic>().command::<RunAway>().command::<Curse>().command::<Note>()
}

tickseal_web::export!(game());
