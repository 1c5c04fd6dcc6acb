//! Walking, attacking and being hit.

use tickseal::prelude::*;

use crate::buffer::{Pad, TakeMove};
use crate::moves::Moves;
use crate::referee::{Break, Fight};

const FULL_HEALTH: u32 = 100;
const WALK_SPEED: f32 = 3.0;
const RING_HALF_WIDTH: f32 = 6.0;
const NEAREST: f32 = 0.8;

event!(Struck { by: EntityId, with: u8 } = "duel:struck");
op!(pub(crate) ActiveMove -> Option<u8> = "active_move");
op!(pub(crate) Landed = "landed");

pub(crate) fn opponent(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

/// Seat 0 is on the left, and the two never change sides.
pub(crate) fn facing(seat: Option<Seat>) -> f32 {
    if seat == Some(Seat(0)) { 1.0 } else { -1.0 }
}

/// What a fighter is doing.
#[derive(State, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// No round is on.
    #[default]
    Waiting,
    /// It can walk, block and attack.
    Free,
    /// It is making a move.
    Attacking {
        /// The move's place in the table.
        with: u8,
        /// The ticks since it began.
        ticks: u32,
        /// A move hits once at most.
        has_landed: bool,
    },
    /// It was hit, and can do nothing for this many ticks.
    Stunned(u32),
}

/// A player's body.
#[derive(State)]
pub struct Fighter {
    /// The round is lost at 0.
    pub health: u32,
    /// What it is doing.
    pub action: Action,
}

#[behavior(requires(TakeMove))]
impl Fighter {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        Fighter::line_up(ctx)
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let table = ctx.table::<Moves>()?;
        ctx.state().action = match ctx.state().action {
            Action::Waiting => Action::Waiting,
            Action::Stunned(0) => Action::Free,
            Action::Stunned(ticks) => Action::Stunned(ticks - 1),
            Action::Attacking { with, ticks, has_landed } => {
                let made = &table.moves[usize::from(with)];
                let is_over = ticks >= made.startup + made.active + made.recovery;
                if is_over {
                    Action::Free
                } else {
                    Action::Attacking { with, ticks: ticks + 1, has_landed }
                }
            }
            Action::Free => match ctx.call(TakeMove)? {
                Some(with) => Action::Attacking { with, ticks: 0, has_landed: false },
                None => return Fighter::walk(ctx, dt),
            },
        };
        Ok(())
    }

    #[op]
    fn active_move(ctx: &mut Ctx<Self>, _: ActiveMove) -> Result<Option<u8>> {
        let Action::Attacking { with, ticks, has_landed: false } = ctx.state().action else {
            return Ok(None);
        };
        let made = &ctx.table::<Moves>()?.moves[usize::from(with)];
        Ok((made.startup..made.startup + made.active).contains(&ticks).then_some(with))
    }

    #[op]
    fn landed(ctx: &mut Ctx<Self>, _: Landed) -> Result {
        if let Action::Attacking { has_landed, .. } = &mut ctx.state().action {
            *has_landed = true;
        }
        Ok(())
    }

    #[on]
    fn struck(ctx: &mut Ctx<Self>, Struck { by, with }: Struck) -> Result {
        let (made, away) = (&ctx.table::<Moves>()?.moves[usize::from(with)], -facing(ctx.seat()));
        let holds_away = f32::from(ctx.input::<Pad>().x) * away > 0.0;
        let fighter = ctx.state();
        let share = if fighter.action == Action::Free && holds_away { 4 } else { 1 };
        fighter.health = fighter.health.saturating_sub(made.damage / share);
        fighter.action =
            if fighter.health == 0 { Action::Waiting } else { Action::Stunned(made.stun / share) };
        Fighter::slide(ctx, away * made.push)?;
        ctx.freeze(ctx.id(), made.freeze)?;
        ctx.freeze(by, made.freeze)
    }

    #[on]
    fn fight(ctx: &mut Ctx<Self>, _: Fight) -> Result {
        *ctx.state() = Fighter { health: FULL_HEALTH, action: Action::Free };
        Fighter::line_up(ctx)
    }

    #[on]
    fn rest(ctx: &mut Ctx<Self>, _: Break) -> Result {
        ctx.state().action = Action::Waiting;
        Ok(())
    }
}

impl Fighter {
    fn line_up(ctx: &mut Ctx<Self>) -> Result {
        ctx.set_pose(Vec3::X * (-2.0 * facing(ctx.seat())))
    }

    fn walk(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (pad, facing) = (ctx.input::<Pad>(), facing(ctx.seat()));
        let step = if pad.down { 0.0 } else { f32::from(pad.x.signum()) * WALK_SPEED * dt };
        // Each may take half of the room between them, so neither seat gains by going first.
        let room =
            reach_to_opponent(ctx)?.map_or(f32::MAX, |(_, gap)| (gap - NEAREST).max(0.0) / 2.0);
        Fighter::slide(ctx, (step * facing).min(room) * facing)
    }

    fn slide(ctx: &mut Ctx<Self>, by: f32) -> Result {
        let x = ctx.pose()?.position.x + by;
        ctx.set_pose(Vec3::X * x.clamp(-RING_HALF_WIDTH, RING_HALF_WIDTH))
    }
}

fn reach_to_opponent<B: Behavior>(ctx: &Ctx<B>) -> Result<Option<(EntityId, f32)>> {
    let Some(other) = ctx.seat().and_then(|seat| ctx.player_entity(opponent(seat))) else {
        return Ok(None);
    };
    Ok(Some((other, (ctx.pose_of(other)?.position.x - ctx.pose()?.position.x).abs())))
}

#[derive(State)]
pub(crate) struct Fists;

// Late, so that both fighters have moved. A hit is an event, so two on one tick both count.
#[behavior(phase = late, requires(ActiveMove, Landed))]
impl Fists {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        if let Some(with) = ctx.call(ActiveMove)?
            && let Some((other, gap)) = reach_to_opponent(ctx)?
            && gap <= ctx.table::<Moves>()?.moves[usize::from(with)].reach
        {
            ctx.call(Landed)?;
            ctx.emit_to(other, Struck { by: ctx.id(), with })?;
        }
        Ok(())
    }
}
