//! Items. Each is a secret that only its holder's client knows, until it is used.

use tickseal::prelude::*;
use tickseal::{Combine, Secret, SecretRevealed};

use crate::kart::{Driver, Wheel};

/// What a box can hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// Two seconds of thrust.
    Rocket,
    /// Leaves oil on the road.
    Oil,
    /// Spins every kart that is ahead.
    Lightning,
}

impl Item {
    /// What each side of the roll gives.
    pub const ROLLS: [Item; 6] =
        [Item::Rocket, Item::Rocket, Item::Rocket, Item::Oil, Item::Oil, Item::Lightning];
}

op!(Take -> bool = "take");
op!(Expire = "expire");

class!(pub(crate) ItemBox = [Refill, Node]);
class!(pub(crate) Slick = [Oil, Node]);

/// A box is gone for three seconds after it is taken.
#[derive(State)]
pub(crate) struct Refill;

#[behavior(confirmed_only)]
impl Refill {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let volume = Collider::new(Shape::Box(Vec3::ONE)).trigger(true);
        ctx.add_body(&Body::new(Motion::Fixed).collider(volume))
    }

    #[op]
    fn take(ctx: &mut Ctx<Self>, _: Take) -> Result<bool> {
        let is_there = ctx.detach::<Node>(ctx.id())?;
        if is_there {
            ctx.call_after(180, Expire)?;
        }
        Ok(is_there)
    }

    #[op]
    fn come_back(ctx: &mut Ctx<Self>, _: Expire) -> Result {
        ctx.attach(ctx.id(), Node::default()).map(drop)
    }
}

/// Holds a kart's item.
#[derive(State)]
pub struct Pocket {
    /// Its value is a place in [`Item::ROLLS`].
    pub item: Option<Secret>,
}

#[behavior(confirmed_only)]
impl Pocket {
    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        if ctx.state().item.is_none() && ctx.try_call(other, Take)? == Some(true) {
            ctx.state().item = Some(ctx.roll_secret(Item::ROLLS.len() as u32, ctx.seat())?);
        }
        Ok(())
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        match (ctx.state().item, ctx.input::<Wheel>().item) {
            (Some(item), true) => ctx.reveal(item),
            _ => Ok(()),
        }
    }

    #[on]
    fn revealed(ctx: &mut Ctx<Self>, event: SecretRevealed) -> Result {
        if ctx.state().item.take_if(|item| *item == event.secret).is_none() {
            return Ok(());
        }
        let (id, pose) = (ctx.id(), ctx.pose()?);
        match Item::ROLLS[event.value as usize] {
            Item::Rocket => ctx.attach(id, Boost).map(drop),
            Item::Oil => {
                let behind = pose * Vec3::new(0.0, -0.55, -3.5).into();
                ctx.spawn_with(Slick, |slick| _ = slick.at(behind)).map(drop)
            }
            Item::Lightning => {
                let own = ctx.state_of::<Driver>(id)?.waypoints;
                let ahead = ctx.iter::<Driver>()?.filter(|(_, driver)| driver.waypoints > own);
                let ahead: Vec<_> = ahead.map(|(kart, _)| kart.id()).collect();
                ahead.into_iter().try_for_each(|kart| ctx.attach(kart, Spin).map(drop))
            }
        }
    }
}

/// A status that pushes its kart for a while.
#[derive(State)]
pub(crate) struct Boost;

#[behavior]
impl Boost {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.call_after(120, Expire).map(drop)
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let mut body = ctx.body()?;
        let forward = body.pose().rotation * Vec3::Z;
        let thrust = (20.0 - body.velocity().dot(forward)).clamp(0.0, 10.0) * body.mass();
        body.apply_force(forward * thrust)
    }

    #[op]
    fn end(ctx: &mut Ctx<Self>, _: Expire) -> Result {
        ctx.detach::<Self>(ctx.id()).map(drop)
    }
}

/// A status that turns its kart round once, and slows it.
#[derive(State)]
pub(crate) struct Spin;

#[behavior]
impl Spin {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.call_after(60, Expire).map(drop)
    }

    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let mut body = ctx.body()?;
        body.set_velocity(body.velocity().clamp_length(5.0))?;
        body.set_spin(Vec3::Y * 7.0)
    }

    #[op]
    fn end(ctx: &mut Ctx<Self>, _: Expire) -> Result {
        ctx.detach::<Self>(ctx.id()).map(drop)
    }
}

/// A patch of road on which no tire grips, for twenty seconds.
#[derive(State)]
pub(crate) struct Oil;

#[behavior]
impl Oil {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let patch = Collider::new(Shape::Cylinder { radius: 2.2, height: 0.15 });
        // Only the wheels' rays meet it.
        let patch = patch.friction(0.05).friction_combine(Combine::Min).collides_with(0);
        ctx.add_body(&Body::new(Motion::Kinematic).collider(patch))?;
        ctx.call_after(1200, Expire).map(drop)
    }

    #[op]
    fn dry(ctx: &mut Ctx<Self>, _: Expire) -> Result {
        ctx.despawn(ctx.id())
    }
}
