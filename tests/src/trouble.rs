//! A game whose players make trouble for the server, by their names.

use std::time::Duration;

use tickseal::prelude::*;

#[derive(State)]
struct Troublemaker;

#[behavior]
impl Troublemaker {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let name = ctx.players().find(|&(seat, _)| Some(seat) == ctx.seat()).map(|(_, name)| name);
        match name {
            Some("spinner") if ctx.tick() > Tick(30) => spin(),
            Some("sluggard") => std::thread::sleep(Duration::from_millis(50)),
            Some("killer")
                if ctx.tick() == Tick(40) && std::env::var_os("TEST_KILLER").is_some() =>
            {
                std::process::exit(9)
            }
            Some("dawdler") if std::env::var_os("TEST_DAWDLER").is_some() => {
                std::thread::sleep(Duration::from_millis(10))
            }
            Some("panicker") => panic!("a planted panic"),
            _ => {}
        }
        Ok(())
    }
}

#[derive(State)]
struct Spinner;

#[behavior]
impl Spinner {
    fn update(_: &mut Ctx<Self>, _: f32) -> Result {
        spin()
    }
}

fn spin() -> ! {
    loop {
        std::hint::spin_loop();
    }
}

class!(Player = [Troublemaker]);
class!(Top = [Spinner]);

/// A `spinner` never returns, a `sluggard` takes 50 ms a tick, and a `panicker` panics. If their
/// variables are set, a `killer` ends the process on tick 40 and a `dawdler` takes 10 ms a tick.
pub fn game() -> GameBuilder {
    Game::builder("trouble").input::<crate::drift::Pad>().player::<Player>()
}

/// A game whose first update never returns.
pub fn spinning_at_once() -> GameBuilder {
    Game::builder("spin").start_with::<Top>()
}
