//! Guns that hit at once, and grenades that fly.

use std::collections::BTreeMap;

use tickseal::prelude::*;

use crate::{Controls, EYES, GRENADES, HIT_ZONES, Projectile, SCENERY, Soldier, Team};

const RANGE: f32 = 100.0;
const HEADSHOT_FACTOR: u32 = 2;
const THROW_SPEED: f32 = 12.0;
const THROW_EVERY_SECONDS: f64 = 4.0;
const FUSE_TICKS: u32 = 90;
const BLAST_RADIUS: f32 = 3.0;
const BLAST_POINTS: u32 = 60;

#[derive(State)]
pub(crate) struct WeaponData {
    damage: u32,
    cooldown_ticks: u32,
    pub price: u32,
}

/// The shape of `weapons.toml`.
#[derive(State)]
pub(crate) struct Armory {
    pub weapons: BTreeMap<String, WeaponData>,
}

op!(pub(crate) Damage { points: u32, by: Seat, team: Team } = "damage");
op!(pub(crate) Equip(String) = "equip");
event!(
    /// A gun was fired. A client draws its tracer from this.
    pub Shot {
        /// Whose it was.
        by: Seat,
        /// Where it ended.
        end: Vec3,
        /// The hit zone that it met, if any.
        zone: Label,
    } = "gun:shot"
);

/// A child of its soldier, at its eyes.
#[derive(State)]
pub struct Gun {
    /// A name in `weapons.toml`.
    pub weapon: String,
    cooldown_ticks: u32,
}

// Early, so that every shot of a tick is fired before anyone has moved.
#[behavior(phase = early)]
impl Gun {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let (controls, armory) = (ctx.input::<Controls>(), ctx.table::<Armory>()?);
        let gun = ctx.state();
        gun.cooldown_ticks = gun.cooldown_ticks.saturating_sub(1);
        if !controls.fire || gun.cooldown_ticks > 0 {
            return Ok(());
        }
        let data = armory.weapons.get(&gun.weapon);
        let data =
            data.ok_or_else(|| Error::custom(format!("there is no weapon {:?}", gun.weapon)))?;
        gun.cooldown_ticks = data.cooldown_ticks;

        // The player chooses how far back, so that must be bounded.
        let ticks_ago =
            u32::from((ctx.tick().0 as u8).wrapping_sub(controls.seen)).min(Cast::MAX_TICKS_AGO);
        let (owner, by) =
            (ctx.parent_of(ctx.id())?.unwrap_or_default(), ctx.seat().unwrap_or_default());
        let (from, direction) = (ctx.pose()?.position, controls.direction());
        let ray = Cast::ray(from, direction, RANGE).layers(SCENERY | HIT_ZONES).ignoring(owner);
        let Some(hit) = ctx.cast(&ray.ticks_ago(ticks_ago))? else {
            return ctx.emit(Shot { by, end: from + direction * RANGE, zone: Label::default() });
        };
        let points = data.damage * if hit.collider == "head" { HEADSHOT_FACTOR } else { 1 };
        // A soldier or a barrel takes it, and a wall does not.
        ctx.try_call(
            hit.entity,
            Damage { points, by, team: ctx.state_of::<Soldier>(owner)?.team },
        )?;
        ctx.emit(Shot { by, end: hit.point, zone: hit.collider })
    }

    #[op]
    fn equip(ctx: &mut Ctx<Self>, Equip(weapon): Equip) -> Result {
        ctx.state().weapon = weapon;
        Ok(())
    }
}

#[derive(State)]
pub(crate) struct Thrower {
    ready_at: f64,
}

#[behavior]
impl Thrower {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let (controls, now) = (ctx.input::<Controls>(), ctx.time());
        if !controls.throw || now < ctx.state().ready_at {
            return Ok(());
        }
        ctx.state().ready_at = now + THROW_EVERY_SECONDS;
        let (from, by) = (ctx.pose()?.position + EYES, ctx.seat().unwrap_or_default());
        let velocity = (controls.direction() + Vec3::Y * 0.3) * THROW_SPEED;
        let throw = Throw { velocity, by, team: ctx.state_of::<Soldier>(ctx.id())?.team };
        ctx.spawn_with(Projectile, |grenade| *grenade.at(from).props::<Grenade>() = throw).map(drop)
    }
}

#[derive(State, Clone, Copy)]
pub(crate) struct Throw {
    velocity: Vec3,
    by: Seat,
    team: Team,
}

#[derive(State)]
pub(crate) struct Grenade {
    ticks: u32,
}

// One that has failed would otherwise lie there for good.
#[behavior(props = Throw, on_failure = despawn)]
impl Grenade {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let shell = Collider::new(Shape::Ball(0.12))
            .restitution(0.4)
            .layers(GRENADES)
            .collides_with(SCENERY);
        let body = Body::new(Motion::Dynamic).velocity(ctx.props().velocity).damping(0.3, 3.0);
        ctx.add_body(&body.continuous(true).collider(shell))
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        ctx.state().ticks += 1;
        if ctx.state().ticks < FUSE_TICKS {
            return Ok(());
        }
        let Throw { by, team, .. } = *ctx.props();
        let mut caught =
            ctx.overlaps(&Shape::Ball(BLAST_RADIUS), ctx.pose()?, SCENERY | HIT_ZONES)?;
        caught.dedup_by_key(|overlap| overlap.entity);
        for overlap in caught {
            ctx.try_call(overlap.entity, Damage { points: BLAST_POINTS, by, team })?;
        }
        ctx.despawn(ctx.id())
    }
}

/// Scenery that any damage destroys.
#[derive(State)]
pub(crate) struct Fragile;

#[behavior]
impl Fragile {
    #[op]
    fn shatter(ctx: &mut Ctx<Self>, _: Damage) -> Result {
        ctx.despawn(ctx.id())
    }
}
