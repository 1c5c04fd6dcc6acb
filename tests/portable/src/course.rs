//! The course: a game that uses each feature of `sim_version` 2.
//!
//! That version's golden replay was recorded from it.

use tickseal::prelude::*;
use tickseal::{AgentSize, Deck, SecretRevealed};

use crate::Walk;

#[derive(State)]
struct Runner {
    rising: f32,
    ground: Option<tickseal::Ground>,
    hits: u32,
}

#[behavior]
impl Runner {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let is_first = ctx.seat() == Some(Seat(0));
        ctx.set_pose(if is_first { Vec3::new(-2.0, 1.2, 0.5) } else { Vec3::new(0.0, 1.0, 0.4) })?;
        let shape = if is_first {
            Shape::Capsule { radius: 0.3, height: 1.8 }
        } else {
            Shape::Cylinder { radius: 0.3, height: 1.8 }
        };
        ctx.add_body(&Body::new(Motion::Kinematic).collider(Collider::new(shape)))
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (walk, stands) = (ctx.input::<Walk>(), ctx.tick().0 < 60);
        let (sine, cosine) = (f32::from(walk.heading) * std::f32::consts::TAU / 256.0).sin_cos();
        let pace = if stands { Vec3::ZERO } else { Vec3::new(1.5 + cosine, 0.0, sine * 0.3) };
        let this = ctx.state();
        this.rising = match this.ground {
            Some(_) if walk.throw && sine > 0.9 && !stands => 3.0,
            Some(_) => -0.1,
            None => this.rising - 9.81 * dt,
        };
        let wanted = (pace + Vec3::Y * this.rising) * dt;
        let moved = ctx.move_character(&Character::default(), wanted)?;
        ctx.state().ground = moved.ground;
        ctx.state().hits += u32::from(moved.hit.is_some());
        Ok(())
    }
}

/// Sends the agents about, and changes a body now and then.
#[derive(State)]
struct Director {
    path: Vec<Vec3>,
}

#[behavior]
impl Director {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let (tick, agents): (_, Vec<_>) =
            (ctx.tick().0, ctx.iter::<NavAgent>()?.map(|(id, _)| id.id()).collect());
        let targets = [
            Vec3::new(5.0, 1.0, 0.0),
            Vec3::new(14.0, 0.0, tick as f32 * 0.01),
            Vec3::X * -8.0,
            Vec3::new(7.5, 0.0, 0.0),
        ];
        for (index, agent) in agents.into_iter().enumerate() {
            ctx.try_call(agent, GoTo(targets[(index + tick as usize / 150) % 4]))?;
        }
        if tick.is_multiple_of(50) {
            let size = AgentSize::default();
            let end = ctx.nearest_walkable(Vec3::new(9.1, 0.0, -3.2), &size)?.unwrap_or_default();
            ctx.state().path = ctx.find_path(targets[0], end, &size)?.unwrap_or_default();
        }
        let crate_id = ctx
            .iter::<Named>()?
            .find(|(_, named)| named.display_name == "crate")
            .map(|(id, _)| id.id());
        let mut body = ctx.body_of(crate_id.unwrap_or_default())?;
        match tick {
            100..130 => {
                body.apply_force_at(Vec3::Y * 9.0, Vec3::ZERO).and(body.apply_torque(Vec3::X))
            }
            200 => body.set_motion(Motion::Fixed),
            230 => body.set_shape(&Shape::Ball(0.7)),
            260 => body.set_motion(Motion::Dynamic),
            330 => body.set_layers(2, 2),
            _ => Ok(()),
        }
    }
}

op!(Draw = "draw");
op!(Vanish = "vanish");

/// Reveals a card now and then, and some of those start a spin.
#[derive(State)]
struct Dealer {
    deck: Deck,
}

#[behavior(confirmed_only)]
impl Dealer {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.state().deck = ctx.shuffle(40)?;
        ctx.call_every(25, Draw).map(drop)
    }

    #[op]
    fn draw(ctx: &mut Ctx<Self>, _: Draw) -> Result {
        let deck = ctx.state().deck;
        ctx.deal(deck, Seat(0))?.map_or(Ok(()), |card| ctx.reveal(card))
    }

    #[on]
    fn revealed(ctx: &mut Ctx<Self>, event: SecretRevealed) -> Result {
        ctx.attach(ctx.id(), Spin(Vec3::new(event.value as f32, 3.0, -7.0))).map(drop)
    }
}

#[derive(State)]
struct Spin(Vec3);

#[behavior]
impl Spin {
    fn init(ctx: &mut Ctx<Self>) -> Result {
        ctx.call_after(40, Vanish).map(drop)
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let (aim, Pose { position, rotation }) = (ctx.state().0, ctx.pose()?);
        let facing = rotation * Vec3::Z;
        let angles = facing.signed_angle(aim, Vec3::Y) + facing.angle_between(aim);
        ctx.state().0 = aim
            .slerp(aim.reflect(facing), 0.1)
            .move_towards(aim.project_on_plane(facing), angles * dt);
        let turned =
            rotation.slerp(Quat::look_at(aim, Vec3::Y), 0.1).move_towards(Quat::IDENTITY, dt);
        ctx.set_pose(Pose { position: (position + aim * dt).clamp_length(2.0), rotation: turned })
    }

    #[op]
    fn vanish(ctx: &mut Ctx<Self>, _: Vanish) -> Result {
        ctx.detach::<Self>(ctx.id()).map(drop)
    }
}

class!(Athlete = [Runner]);
class!(Marshal = [Director, Dealer]);

/// The game.
pub fn course() -> GameBuilder {
    let game = Game::builder("course")
        .sim_version(2)
        .input::<Walk>()
        .player::<Athlete>()
        .fill_seats(3)
        .secrets()
        .behavior::<Spin>()
        .start_with::<Marshal>();
    game.level("course.toml", include_str!("../course.toml"))
}
