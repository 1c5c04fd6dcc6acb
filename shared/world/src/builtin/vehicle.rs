//! A vehicle whose wheels are rays.

use std::f32::consts::TAU;

use crate::{Cast, Ctx, EntityId, Error, Hit, Pose, Quat, Result, State, Vec3, behavior, op};

const MAX_WHEELS: usize = 16;
/// The tires share one body, so their forces are found together, in this many passes.
const GRIP_PASSES: usize = 6;

/// `vehicle`: holds its entity's dynamic body up on sprung wheels, and drives it. Its front is toward +Z.
///
/// Each wheel is a ray, so it needs no body of its own. The settings are accelerations and
/// frequencies, so the same ones suit a kart and a truck.
#[derive(State)]
#[non_exhaustive]
pub struct Vehicle {
    /// Up to 16.
    pub wheels: Vec<Wheel>,
    /// How far a wheel can hang below its mount, in meters.
    #[default(0.3)]
    pub suspension: f32,
    /// How often the body would bounce in a second, up to 6. Stiffer springs bounce faster.
    #[default(1.5)]
    pub frequency: f32,
    /// At 0 it bounces for ever, and at 1 it does not bounce. It may be up to 2.
    #[default(0.6)]
    pub damping: f32,
    /// The force at which a tire slides, as a multiple of the load on it. Ground that has chosen
    /// a [rule](crate::Collider::friction_combine) combines its friction with this.
    #[default(1.2)]
    pub grip: f32,
    /// At full throttle, in meters a second squared.
    #[default(5.0)]
    pub acceleration: f32,
    /// The speed at which the engine stops pulling, in meters a second.
    #[default(30.0)]
    pub top_speed: f32,
    /// With the brake full on, in meters a second squared.
    #[default(10.0)]
    pub braking: f32,
    /// How far the wheels turn at full lock, in radians.
    #[default(0.5)]
    pub max_steer: f32,
    /// From 0, where cornering does not lean the body, to 1, where it can roll over as a real one would.
    #[default(0.3)]
    pub roll: f32,
    /// The layers that its wheels meet.
    #[default(u32::MAX)]
    pub layers: u32,
    /// What it was last told, which holds until it is told otherwise.
    pub controls: Drive,
    /// How fast it goes forward over the ground, in meters a second.
    pub speed: f32,
}

/// One wheel of a [`Vehicle`].
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wheel {
    /// Where its center is when its spring is fully pressed in, in the body's frame.
    pub mount: Vec3,
    /// In meters.
    #[default(0.3)]
    pub radius: f32,
    /// Whether steering turns it.
    pub steers: bool,
    /// Whether the engine turns it.
    #[default(true)]
    pub driven: bool,
    /// Where to draw it, in the body's frame. Its axle is along X.
    pub pose: Pose,
    /// How far it has rolled, in radians.
    pub angle: f32,
    /// What it is on.
    pub ground: Option<EntityId>,
    /// Whether its tire has lost its grip.
    pub is_sliding: bool,
}

impl Wheel {
    /// A driven wheel.
    pub fn new(mount: Vec3, radius: f32, steers: bool) -> Self {
        Wheel { mount, radius, steers, ..Wheel::default() }
    }
}

op!(
    /// Sets a [`Vehicle`]'s controls.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub Drive {
        /// From -1, in reverse, to 1.
        throttle: f32,
        /// From -1 to 1. Above 0 it turns to its own right, which is toward -X.
        steer: f32,
        /// From 0 to 1.
        brake: f32,
    } = "vehicle:drive"
);

/// A wheel that is on the ground. Its impulses are in newton seconds.
struct Tire {
    index: usize,
    hit: Hit,
    forward: Vec3,
    sideways: Vec3,
    ground_velocity: Vec3,
    load: f32,
    grip: f32,
    /// Forward and sideways.
    traction: [f32; 2],
}

#[behavior(phase = late)]
impl Vehicle {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        ctx.sim_version().require_v2("a vehicle")?;
        let this = ctx.state();
        let sizes = [this.suspension, this.grip, this.acceleration, this.top_speed, this.braking];
        let radii = this.wheels.iter().map(|wheel| wheel.radius);
        if !(1..=MAX_WHEELS).contains(&this.wheels.len()) {
            Err(Error::invalid(format!("a vehicle has 1 to {MAX_WHEELS} `wheels`")))
        } else if !sizes.into_iter().chain(radii).all(|size| (0.001..=1000.0).contains(&size)) {
            Err(Error::invalid(
                "a vehicle's suspension, grip, acceleration, top speed, braking and wheels' radii must be from 0.001 to 1,000",
            ))
        } else if ![this.frequency / 6.0, this.damping / 2.0, this.roll, this.max_steer / 1.5]
            .iter()
            .all(|share| (0.0..=1.0).contains(share))
        {
            Err(Error::invalid(
                "a vehicle's frequency must be from 0 to 6, its damping to 2, its roll to 1 and its max_steer to 1.5",
            ))
        } else {
            Ok(())
        }
    }

    fn update(ctx: &mut Ctx<Self>, dt: f32) -> Result {
        let pose = ctx.body()?.pose();
        let mut tires = Vec::new();
        for index in 0..ctx.state().wheels.len() {
            tires.extend(Vehicle::press(ctx, pose, index, dt)?);
        }
        Vehicle::grip(ctx, pose, &mut tires, dt)?;
        let ground_velocity = tires.first().map_or(Vec3::ZERO, |tire| tire.ground_velocity);
        ctx.state().speed = (ctx.body()?.velocity() - ground_velocity).dot(pose.rotation * Vec3::Z);
        Ok(())
    }

    #[op]
    fn drive(ctx: &mut Ctx<Self>, controls: Drive) -> Result {
        let Drive { throttle, steer, brake } = controls;
        if ![throttle, steer, brake * 2.0 - 1.0].iter().all(|part| part.abs() <= 1.0) {
            return Err(Error::invalid(format!(
                "throttle and steer must be from -1 to 1, and brake from 0 to 1, not {throttle}, {steer} and {brake}"
            )));
        }
        ctx.state().controls = controls;
        Ok(())
    }
}

impl Vehicle {
    /// The inner wheel turns further, so that all roll round one point on the line of the fixed axles.
    fn steering_angle(&self, wheel: &Wheel) -> f32 {
        let angle = if wheel.steers { -self.controls.steer * self.max_steer } else { 0.0 };
        let fixed = || self.wheels.iter().filter(|wheel| !wheel.steers);
        let axle = fixed().map(|wheel| wheel.mount.z).sum::<f32>() / fixed().count().max(1) as f32;
        let (wheelbase, (sine, cosine)) = (wheel.mount.z - axle, libm::sincosf(angle));
        if wheelbase.abs() < 0.01 {
            angle
        } else {
            libm::atan2f(sine, (cosine - sine * wheel.mount.x / wheelbase).max(0.01))
        }
    }

    /// Finds the ground under a wheel, and how hard its spring presses on that.
    fn press(ctx: &mut Ctx<Self>, pose: Pose, index: usize, dt: f32) -> Result<Option<Tire>> {
        let Vehicle { suspension, frequency, damping, grip, layers, speed, .. } = *ctx.state();
        let (wheel, count) = (ctx.state().wheels[index], ctx.state().wheels.len());
        let up = pose.rotation * Vec3::Y;
        let ray = Cast::ray((pose * wheel.mount.into()).position, -up, suspension + wheel.radius);
        let hit = ctx.cast(&ray.layers(layers))?.filter(|hit| hit.normal.dot(up) > 0.1);
        let hang = hit.map_or(suspension, |hit| (hit.distance - wheel.radius).max(0.0));
        let steering = Quat::from_axis_angle(Vec3::Y, ctx.state().steering_angle(&wheel));
        let angle = (wheel.angle + speed * dt / wheel.radius) % TAU;
        let drawn = Pose {
            position: wheel.mount - Vec3::Y * hang,
            rotation: steering * Quat::from_axis_angle(Vec3::X, angle),
        };
        ctx.state().wheels[index] = Wheel {
            pose: drawn,
            angle,
            ground: hit.map(|hit| hit.entity),
            is_sliding: false,
            ..wheel
        };
        let Some(hit) = hit else { return Ok(None) };

        let grip = ctx.reach_all()?.physics.grip_on(&hit, grip);
        let ground_velocity = ctx.body_of(hit.entity)?.velocity_at(hit.point);
        let body = ctx.body()?;
        let sinking = (ground_velocity - body.velocity_at(hit.point)).dot(hit.normal);
        let (mass, rate) = (body.mass() / count as f32, frequency * TAU);
        // No more than stops the wheel's own sinking, or a light body would be shaken apart.
        let resistance = (2.0 * damping * rate * mass * dt)
            .min(body.mass_at(hit.point, hit.normal) / count as f32);
        let pressed_in = suspension + wheel.radius - hit.distance;
        let load = (mass * rate * rate * pressed_in * dt + resistance * sinking).max(0.0);
        let sideways = hit.normal.cross(pose.rotation * steering * Vec3::Z).normalize_or_zero();
        Ok(Some(Tire {
            index,
            hit,
            forward: sideways.cross(hit.normal),
            sideways,
            ground_velocity,
            load,
            grip,
            traction: [0.0; 2],
        }))
    }

    /// Lets each tire pull, brake and hold its line, as far as its load allows.
    fn grip(ctx: &mut Ctx<Self>, pose: Pose, tires: &mut [Tire], dt: f32) -> Result {
        let Vehicle { acceleration, top_speed, braking, roll, controls, speed, .. } = *ctx.state();
        let wheels = ctx.state().wheels.clone();
        let gravity = ctx.world_and_column().0.game().settings.gravity;
        let mut body = ctx.body()?;
        let (mass, up) = (body.mass(), pose.rotation * Vec3::Y);
        let headroom = (top_speed - speed * controls.throttle.signum()).max(0.0);
        let gain =
            (controls.throttle.abs() * acceleration * dt).min(headroom).copysign(controls.throttle);
        let pull = mass * gain / wheels.iter().filter(|wheel| wheel.driven).count().max(1) as f32;
        let brake = mass * controls.brake * braking * dt / wheels.len() as f32;
        // Raised toward the center of mass, a tire's push leans the body less.
        let point_of = |tire: &Tire, center: Vec3| {
            tire.hit.point + up * (center - tire.hit.point).dot(up) * (1.0 - roll)
        };
        let (velocity, spin, center) = (body.velocity(), body.spin(), body.center_of_mass());
        // The passes are tried on the body's velocity, with the step's gravity, and then given as forces.
        body.set_velocity(velocity + gravity * dt)?;
        tires.iter().try_for_each(|tire| {
            body.apply_impulse_at(tire.hit.normal * tire.load, tire.hit.point)
        })?;
        let mut sliding = [false; MAX_WHEELS];
        for pass in 0..GRIP_PASSES * tires.len() {
            let tire = &mut tires[pass % tires.len()];
            let point = point_of(tire, center);
            let slip = body.velocity_at(point) - tire.ground_velocity;
            let to_stop = |along: Vec3| -slip.dot(along) * body.mass_at(point, along).min(mass);
            let engine = if wheels[tire.index].driven { pull } else { 0.0 };
            let forward =
                (tire.traction[0] + to_stop(tire.forward)).max(engine - brake).min(engine + brake);
            let sideways = tire.traction[1] + to_stop(tire.sideways);
            let held = (tire.grip * tire.load
                / (forward * forward + sideways * sideways).sqrt().max(1e-9))
            .min(1.0);
            let before = std::mem::replace(&mut tire.traction, [forward * held, sideways * held]);
            let change = tire.forward * (tire.traction[0] - before[0])
                + tire.sideways * (tire.traction[1] - before[1]);
            body.apply_impulse_at(change, point)?;
            sliding[tire.index] = held < 1.0;
        }
        body.set_velocity(velocity)?;
        body.set_spin(spin)?;
        for tire in tires.iter() {
            let spring = tire.hit.normal * (tire.load / dt);
            let traction =
                (tire.forward * tire.traction[0] + tire.sideways * tire.traction[1]) / dt;
            let mut body = ctx.body()?;
            body.apply_force_at(spring, tire.hit.point)?;
            body.apply_force_at(traction, point_of(tire, center))?;
            let mut ground = ctx.body_of(tire.hit.entity)?;
            if ground.motion() == crate::Motion::Dynamic {
                // A pebble under a truck would be shot away.
                let share = (ground.mass() * 10.0 / mass).min(1.0);
                ground.apply_force_at(-(spring + traction) * share, tire.hit.point)?;
            }
            ctx.state().wheels[tire.index].is_sliding = sliding[tire.index];
        }
        Ok(())
    }
}
