//! Drift: a quick game with no physics, in which a confirmed-only score feeds back into movement.

use tickseal::prelude::*;

/// A player's input.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// How far to move.
    pub push: i8,
    /// Whether to drop a marker.
    pub drop: bool,
    /// Whether to remove the oldest marker, whoever dropped it.
    pub strike: bool,
}

impl Input for Pad {}

event!(
    /// A command that adds to the ledger.
    pub Buy(u32) = "shop:buy"
);
event!(
    /// For the outbox: the ledger has gained its `n`th point.
    pub Point {
        /// Counted from 1.
        n: u32,
    } = "point"
);

/// A player.
#[derive(State)]
pub struct Drifter {
    /// Where it is.
    pub position: i64,
    /// The last marker that it removed.
    pub victim: EntityId,
    /// The ticks on which it held `drop`.
    pub drops: u32,
}

#[behavior]
impl Drifter {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let pad = ctx.input::<Pad>();
        let points = ctx.iter::<Ledger>()?.next().map_or(0, |(_, ledger)| ledger.points);
        ctx.state().position += i64::from(pad.push) + i64::from(points % 7);
        ctx.state().drops += u32::from(pad.drop);
        if pad.drop && ctx.tick().0.is_multiple_of(4) {
            ctx.spawn(Dropped)?;
        }
        let oldest = ctx.iter::<Marker>()?.next().map(|(marker, _)| marker.id());
        if let Some(victim) = oldest.filter(|_| pad.strike && ctx.tick().0.is_multiple_of(5)) {
            ctx.state().victim = victim;
            ctx.despawn(victim)?;
        }
        Ok(())
    }
}

/// What a player drops. It goes by itself after a while.
#[derive(State)]
pub struct Marker {
    ticks_left: u32,
}

#[behavior]
impl Marker {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.state().ticks_left = 10 + ctx.random().below(20);
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        ctx.state().ticks_left -= 1;
        if ctx.state().ticks_left == 0 { ctx.despawn(ctx.id()) } else { Ok(()) }
    }
}

/// The confirmed-only score.
#[derive(State)]
pub struct Ledger {
    /// Rises now and then, by where the players are.
    pub points: u32,
    /// The sum of all purchases.
    pub bought: u64,
    /// Who made the last.
    pub buyer: Origin,
}

#[behavior(confirmed_only)]
impl Ledger {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let sum: i64 = ctx.iter::<Drifter>()?.map(|(_, drifter)| drifter.position).sum();
        if (sum + ctx.tick().0 as i64) % 23 != 0 {
            return Ok(());
        }
        ctx.state().points += 1;
        let n = ctx.state().points;
        // Only some, so that a change of state alone must also rebuild the prediction.
        if n.is_multiple_of(2) { Ok(()) } else { ctx.emit(Point { n }) }
    }

    #[on]
    fn buy(ctx: &mut Ctx<Self>, Buy(price): Buy) -> Result {
        ctx.state().bought += u64::from(price);
        ctx.state().buyer = ctx.origin().unwrap_or_default();
        Ok(())
    }
}

class!(
    /// What each seat gets.
    pub Player = [Drifter, Node]);
class!(Dropped = [Marker]);
class!(Bank = [Ledger]);

/// The game.
pub fn game() -> GameBuilder {
    let game =
        Game::builder("drift").version("1").input::<Pad>().player::<Player>().class::<Dropped>();
    game.start_with::<Bank>().command::<Buy>().outbox::<Point>()
}

/// The ledger of a world of it.
pub fn ledger(world: &World) -> &Ledger {
    world.iter().next().expect("the game starts with a ledger").1
}

/// The game with a bot that buys often, and seldom twice at one price.
pub fn with_shoppers() -> GameBuilder {
    game().bot_command(|_, _, noise| noise.chance(0.05).then(|| Buy(noise.below(1 << 30))))
}
