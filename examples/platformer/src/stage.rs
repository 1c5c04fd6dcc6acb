//! The level, which is built from `map.txt`: tiles, platforms and things to pick up.
//!
//! In the map, `#` is solid, `=` a one-way platform, `>` a moving one, `o` a coin, `F` wings and `S` the start.

use std::collections::BTreeMap;

use tickseal::prelude::*;

use crate::jumper::Wings;

const MAP: &str = include_str!("../map.txt");
pub(crate) const TILES: &str = "tiles";
/// The tile map's lower left corner, which puts the middle of the level at x = 0.
const CORNER: Vec3 = Vec3::new(-18.0, 0.0, 0.0);

pub(crate) fn solid_tiles() -> String {
    MAP.replace(|tile: char| tile != '#' && !tile.is_whitespace(), ".")
}

/// The middle of each tile of this kind.
fn tiles(kind: char) -> impl Iterator<Item = Vec3> {
    (0_u8..).zip(MAP.lines().rev()).flat_map(move |(row, line)| {
        let columns = (0_u8..).zip(line.chars()).filter(move |&(_, tile)| tile == kind);
        columns.map(move |(column, _)| {
            CORNER + Vec3::new(f32::from(column) + 0.5, f32::from(row) + 0.5, 0.0)
        })
    })
}

pub(crate) fn start(seat: Seat) -> Vec3 {
    tiles('S').next().unwrap_or_default() + Vec3::new(f32::from(seat.0), 0.2, 0.0)
}

class!(pub(crate) Level = [Stage, Node]);
class!(pub(crate) Platform = [RigidBody, Node]);
class!(pub(crate) Pickup = [RigidBody, Node]);

op!(Turn = "turn");
op!(End = "end");
op!(Earn = "earn");

/// A match's result.
#[derive(State, Debug, PartialEq)]
pub struct Scores {
    /// By player.
    pub coins: BTreeMap<String, u32>,
}

/// Builds the level, and ends the match when the coins are gone or two minutes of play have passed.
#[derive(State)]
pub(crate) struct Stage {
    is_timed: bool,
}

#[behavior(confirmed_only)]
impl Stage {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(CORNER)?;
        ctx.add_body(
            &Body::new(Motion::Fixed).collider(Collider::new(Shape::TileMap(TILES.into()))),
        )?;
        for at in tiles('=') {
            Stage::add_platform(ctx, at, 1.0, Motion::Fixed)?;
        }
        for at in tiles('>') {
            let platform = Stage::add_platform(ctx, at, 3.0, Motion::Kinematic)?;
            ctx.attach(platform, Shuttle)?;
        }
        for at in tiles('o') {
            let coin = Stage::add_pickup(ctx, at, 0.3)?;
            ctx.attach(coin, Coin)?;
        }
        for at in tiles('F') {
            let feather = Stage::add_pickup(ctx, at, 0.5)?;
            ctx.attach(feather, Feather)?;
        }
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let has_player = ctx.players().any(|(seat, _)| !ctx.is_bot(seat));
        if has_player && !std::mem::replace(&mut ctx.state().is_timed, true) {
            ctx.call_after(120 * tickseal::TICKS_PER_SECOND, End)?;
        }
        if ctx.iter::<Coin>()?.next().is_none() { Stage::end(ctx, End) } else { Ok(()) }
    }

    #[op]
    fn end(ctx: &mut Ctx<Self>, _: End) -> Result {
        let score = |(seat, name): (Seat, &str)| {
            Some((name.to_owned(), ctx.state_of::<Purse>(ctx.player_entity(seat)?).ok()?.coins))
        };
        let coins = ctx.players().filter_map(score).collect();
        ctx.end_match(Scores { coins })
    }
}

impl Stage {
    fn add_platform(ctx: &mut Ctx<Self>, at: Vec3, width: f32, motion: Motion) -> Result<EntityId> {
        ctx.spawn_with(Platform, |platform| {
            let body = platform.at(at + Vec3::Y * 0.4).state::<RigidBody>();
            (body.motion, body.shape, body.one_way) =
                (motion, Shape::Box(Vec3::new(width, 0.2, 2.0)), true);
        })
    }

    fn add_pickup(ctx: &mut Ctx<Self>, at: Vec3, radius: f32) -> Result<EntityId> {
        ctx.spawn_with(Pickup, |pickup| {
            let body = pickup.at(at).state::<RigidBody>();
            (body.motion, body.shape, body.trigger) =
                (Motion::Kinematic, Shape::Ball(radius), true);
        })
    }
}

/// Moves its platform to and fro.
#[derive(State)]
pub(crate) struct Shuttle;

#[behavior]
impl Shuttle {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.body()?.set_velocity(Vec3::X * 2.0)?;
        ctx.call_every(150, Turn).map(drop)
    }

    #[op]
    fn turn(ctx: &mut Ctx<Self>, _: Turn) -> Result {
        let mut body = ctx.body()?;
        body.set_velocity(-body.velocity())
    }
}

/// A player's coins.
#[derive(State)]
pub struct Purse {
    /// How many.
    pub coins: u32,
}

#[behavior]
impl Purse {
    #[op]
    fn earn(ctx: &mut Ctx<Self>, _: Earn) -> Result {
        ctx.state().coins += 1;
        Ok(())
    }
}

#[derive(State)]
pub(crate) struct Coin;

#[behavior]
impl Coin {
    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        ctx.try_call(other, Earn)?.map_or(Ok(()), |()| ctx.despawn(ctx.id()))
    }
}

/// Gives wings to each player who touches it.
#[derive(State)]
pub(crate) struct Feather;

#[behavior]
impl Feather {
    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        match ctx.narrow::<Purse>(other)? {
            Some(player) => ctx.attach(player.id(), Wings::default()).map(drop),
            None => Ok(()),
        }
    }
}
