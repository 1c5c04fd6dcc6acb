//! A game whose every event depends on all of the backend's commands before it.

use std::sync::LazyLock;

use tickseal::prelude::*;

event!(pub Order(u32) = "order");
event!(pub Receipt(u32) = "receipt");

/// An order of this number ends the match.
pub const LAST_ORDER: u32 = 0;

#[derive(State)]
struct Till {
    hash: u32,
}

#[behavior(confirmed_only)]
impl Till {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let hash = ctx.state().hash;
        if ctx.tick().0.is_multiple_of(7) { ctx.emit(Receipt(hash)) } else { Ok(()) }
    }

    #[on]
    fn order(ctx: &mut Ctx<Self>, Order(number): Order) -> Result {
        let hash = ctx.state().hash.wrapping_mul(31) ^ number;
        ctx.state().hash = hash;
        if number == LAST_ORDER { ctx.end_match(hash) } else { ctx.emit(Receipt(hash)) }
    }
}

class!(Shop = [Till]);

pub static GAME: LazyLock<Game> = LazyLock::new(|| {
    let game = Game::builder("shop").start_with::<Shop>().backend_command::<Order>();
    game.outbox::<Receipt>().build().expect("the game is sound")
});
