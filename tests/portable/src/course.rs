//! The course: a game that uses each feature of `sim_version` 2.
//!
//! That version's golden replay was recorded from it.

use tickseal::AgentSize;
use tickseal::prelude::*;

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

class!(Athlete = [Runner]);
class!(Marshal = [Director]);

/// The game.
pub fn course() -> GameBuilder {
    let game = Game::builder("course")
        .sim_version(2)
        .input::<Walk>()
        .player::<Athlete>()
        .start_with::<Marshal>();
    game.level("course.toml", include_str!("../course.toml"))
}
