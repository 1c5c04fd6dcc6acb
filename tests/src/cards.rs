//! Cards: a game in which each player holds a hidden number, too large to guess, and can play it.

use tickseal::prelude::*;
use tickseal::{Secret, SecretRevealed};

event!(
    /// A command that reveals the sender's number.
    pub PlayCard = "play_card"
);

/// A player's hand.
#[derive(State)]
pub struct Hand {
    /// The number that it holds.
    pub card: Secret,
    /// Those that it has played.
    pub played: Vec<u32>,
}

#[behavior(confirmed_only)]
impl Hand {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.state().card = ctx.roll_secret(u32::MAX, ctx.seat())?;
        Ok(())
    }

    #[on]
    fn play(ctx: &mut Ctx<Self>, _: PlayCard) -> Result {
        let card = ctx.state().card;
        if ctx.origin() == ctx.seat().map(Origin::Seat) { ctx.reveal(card) } else { Ok(()) }
    }

    #[on]
    fn revealed(ctx: &mut Ctx<Self>, event: SecretRevealed) -> Result {
        if event.secret != ctx.state().card {
            return Ok(());
        }
        ctx.state().played.push(event.value);
        Hand::init(ctx)
    }
}

class!(Player = [Hand]);

/// The game.
pub fn game() -> GameBuilder {
    let bot = |_: &World, _, noise: &mut Random| noise.chance(0.02).then_some(PlayCard);
    Game::builder("cards").secrets().player::<Player>().bot_command(bot)
}

/// A seat's hand.
pub fn hand(world: &World, seat: Seat) -> Option<&Hand> {
    world.state_of(world.player_entity(seat)?).ok()
}

/// The number in a seat's hand, if this world knows it.
pub fn peek(world: &World, seat: Seat) -> Option<u32> {
    world.peek(seat, hand(world, seat)?.card)
}
