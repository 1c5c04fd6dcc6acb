//! One move of a character: out of what it overlaps, up, along, and down.

use glamx::DVec3;
use rapier3d::prelude as engine;

use super::surroundings::{Footing, STEP_TOLERANCE};
use super::surroundings::{Meeting, Moment, Part, Role, SKIN, Surroundings};
use super::{Character, Ground, narrow, widen};
use crate::physics::convex::{Convex, GRAZE};
use crate::physics::{Physics, axes, entity_of};
use crate::{EntityId, Hit, Pose, Vec3};

/// A long move is made in stretches of this length, so that each has few parts around it.
const STRETCH: f64 = 0.4;
/// Beyond this many, the stretches get longer.
const MAX_STRETCHES: f64 = 256.0;
/// How far it goes on while it is lifted over a step.
const STEP_FORWARD: f64 = 0.1;
/// How far a slope or a ceiling can take it sideways in one stretch.
const MAX_DRIFT: f64 = 0.5;
const MAX_SLIDES: usize = 12;
const MAX_PUSHES_OUT: usize = 6;
const NEGLIGIBLE: f64 = 1e-6;
/// Two characters that overlap part by no more than this in one move.
const MAX_SHOVE: f64 = 0.05;
/// Friction under the usual gravity, in newtons for each kilogram.
const DRAG_PER_KILOGRAM: f32 = 5.0;

/// Something that was in the way.
pub(super) struct Block {
    pub collider: engine::ColliderHandle,
    pub hit: Hit,
}

pub(super) struct Outcome {
    pub translation: DVec3,
    /// About Y, in radians.
    pub turn: f32,
    pub ground: Option<(Ground, Pose)>,
    pub leg_length: f32,
    pub ground_collider: Option<engine::ColliderHandle>,
    pub blocks: Vec<Block>,
}

pub(super) struct Mover<'p> {
    pub shape: Convex<'p>,
    start: DVec3,
    leg_length: f32,
    pub turn: f32,
    /// 1 for each axis that it may move along, and 0 for a locked one.
    free: DVec3,
    /// The cosine of the steepest slope.
    pub min_upwardness: f64,
    pub step_height: f64,
    pub around: Surroundings<'p>,
    pub footing: Option<Footing>,
    ground_collider: Option<engine::ColliderHandle>,
    blocks: Vec<Block>,
}

impl<'p> Mover<'p> {
    /// Starts from where this tick's moves so far will take the body.
    pub fn new(
        physics: &'p Physics,
        id: EntityId,
        character: &Character,
        moment: Moment,
    ) -> Option<Self> {
        let (body, engine) = physics.body(id).zip(physics.engine.as_deref())?;
        let own = engine.colliders.get(*body.colliders().first()?)?;
        let mut shape =
            Convex::of(own.shape(), &(body.next_position() * own.position_wrt_parent()?));
        let state = physics.controls.characters.get(&id);
        let ground = state.and_then(|state| state.ground);
        let leg_length =
            (shape.extent(DVec3::NEG_Y) + f64::from(body.next_position().translation.y)) as f32;
        // One that crouches or stands up keeps its feet on the ground.
        let growth = state.filter(|_| ground.is_some()).map(|state| leg_length - state.leg_length);
        let start = shape.position;
        shape.position.y += growth.filter(|growth| growth.abs() > 1e-3).map_or(0.0, f64::from);
        let slope = f64::from(character.max_slope).min(1.55);
        Some(Mover {
            start,
            leg_length,
            shape,
            turn: 0.0,
            free: axes::free_velocity(body.locked_axes(), engine::Vector::ONE).as_dvec3(),
            // With a little to spare, for a ramp of just that slope.
            min_upwardness: libm::cos(slope + 0.002),
            step_height: character.step_height.into(),
            around: Surroundings {
                physics,
                engine,
                id,
                groups: own.collision_groups(),
                moment,
                drops_through: character.drops_through,
                pushable_mass: character.push_force / DRAG_PER_KILOGRAM,
                parts: Vec::new(),
            },
            footing: ground.map(|(ground, _)| Footing {
                point: widen(ground.point),
                normal: widen(ground.normal),
            }),
            ground_collider: None,
            blocks: Vec::new(),
        })
    }

    pub fn finish(self) -> Outcome {
        let ground = self.footing.zip(self.ground_collider).and_then(|(footing, handle)| {
            let collider = &self.around.engine.colliders[handle];
            let entity = entity_of(collider);
            let body = self.around.physics.body(entity)?;
            let ground = Ground {
                entity,
                collider: self.around.physics.index.names.of(collider),
                point: narrow(footing.point),
                normal: narrow(footing.normal),
                velocity: Vec3::from_engine(body.velocity_at_point(footing.point.as_vec3())),
            };
            Some((ground, Pose::from_engine(&self.around.pose_of(entity, body))))
        });
        Outcome {
            translation: (self.shape.position - self.start) * self.free,
            turn: self.turn,
            leg_length: self.leg_length,
            ground,
            ground_collider: self.ground_collider,
            blocks: self.blocks,
        }
    }

    pub fn travel(&mut self, wanted: DVec3) {
        let wanted = wanted * self.free;
        let count = (wanted.with_y(0.0).length() / STRETCH).ceil().clamp(1.0, MAX_STRETCHES);
        for index in 0..count as u32 {
            let before = self.shape.position;
            self.gather(wanted / count);
            if index == 0 {
                self.push_out(wanted / count);
            }
            self.stretch(wanted / count);
            if self.shape.position.distance(before) < NEGLIGIBLE {
                break;
            }
        }
    }

    /// Finds all that a move of this size can meet, with its steps and its slopes.
    pub fn gather(&mut self, way: DVec3) {
        let (run, drop) = (way.with_y(0.0).length(), way.y.abs());
        let (wide, tall) = (run + drop.min(MAX_DRIFT) + 0.3, drop + self.snap_distance(run) + 0.05);
        let bounds = self.shape.bounds().grown(DVec3::new(wide, tall, wide));
        self.around.gather(&self.shape, bounds);
    }

    /// How far below it the ground may be after it has walked `run`: a step, and the steepest slope.
    fn snap_distance(&self, run: f64) -> f64 {
        let slope = (1.0 - self.min_upwardness * self.min_upwardness).sqrt() / self.min_upwardness;
        self.step_height + 2.0 * STEP_TOLERANCE + run * slope.min(8.0)
    }

    fn stretch(&mut self, way: DVec3) {
        let along = way.with_y(0.0);
        if way.y > NEGLIGIBLE {
            self.footing = None;
            self.rise(way.y);
        } else if self.footing.is_none() && way.y < 0.0 {
            // So that its first move, from just above a floor, already takes steps.
            self.snap_down(along, SKIN * 2.0);
        }
        let was_grounded = self.footing.is_some();
        self.walk(along, was_grounded);
        if !(was_grounded && self.snap_down(along, self.snap_distance(along.length()))) {
            self.footing = None;
            self.fall(along, -way.y.min(0.0), MAX_DRIFT);
        }
    }

    /// Goes as far along `way` as it can.
    fn advance(&mut self, way: DVec3) -> (f64, Option<Meeting>) {
        let way = way * self.free;
        let (share, meeting) = self.around.sweep(&self.shape, way, SKIN, |_| true);
        self.shape.position += way * share;
        (share, meeting)
    }

    fn note_block(&mut self, meeting: &Meeting) {
        let handle = self.around.parts[meeting.part].collider;
        if self.blocks.iter().all(|block| block.collider != handle) {
            let collider = &self.around.engine.colliders[handle];
            let hit = Hit {
                entity: entity_of(collider),
                collider: self.around.physics.index.names.of(collider),
                distance: self.shape.position.distance(self.start) as f32,
                point: narrow(meeting.contact.point),
                normal: narrow(meeting.contact.normal),
            };
            self.blocks.push(Block { collider: handle, hit });
        }
    }

    /// Moves along `way`, and along whatever it meets.
    pub fn slide(&mut self, mut way: DVec3, counts: impl Fn(&Part<'_>) -> bool) {
        let mut last = None;
        for _ in 0..MAX_PUSHES_OUT {
            way *= self.free;
            let (share, meeting) = self.around.sweep(&self.shape, way, SKIN, &counts);
            self.shape.position += way * share;
            let Some(meeting) = meeting else { break };
            way = along_planes(way * (1.0 - share), meeting.contact.normal, last);
            last = Some(meeting.contact.normal);
        }
    }

    fn rise(&mut self, height: f64) {
        let (share, Some(ceiling)) = self.advance(DVec3::Y * height) else { return };
        self.note_block(&ceiling);
        self.slide(DVec3::Y * (height * (1.0 - share)).min(MAX_DRIFT), |_| true);
    }

    /// Leaves what it overlaps, without entering anything else. `way` is the move that it gathered for.
    pub fn push_out(&mut self, way: DVec3) {
        let mut shove_left = MAX_SHOVE;
        let knees =
            self.footing.map_or(f64::INFINITY, |footing| footing.point.y + self.step_height);
        let is_overhead = |part: &Part<'_>| !part.is_moving && part.bounds.low.y > knees;
        for _ in 0..MAX_PUSHES_OUT {
            let overlaps = self.around.near(&self.shape, SKIN).filter_map(|(_, part)| {
                let upward_bias = if part.role == Role::Character { -1.0 } else { 0.6 };
                // One that has grown deep into a ceiling stays where it stands.
                let way_out = || {
                    self.shape
                        .way_out(&part.shape, SKIN, upward_bias)
                        .filter(|_| !is_overhead(part))
                };
                let contact = self.shape.contact(&part.shape).or_else(way_out)?;
                let depth = match part.role {
                    Role::Character => (SKIN - contact.distance).min(shove_left),
                    // The physics step moves these out of the character, unless it stands on them.
                    Role::Light | Role::Heavy if !self.is_walkable(contact.normal) => 0.0,
                    _ => SKIN - contact.distance,
                };
                (depth > GRAZE / 2.0).then_some((depth, contact.normal, part.role, part.is_moving))
            });
            let Some((depth, normal, role, is_moving)) =
                overlaps.max_by(|a, b| a.0.total_cmp(&b.0))
            else {
                break;
            };
            // Straight up from a floor, so that it does not creep down a slope.
            let out =
                if self.is_walkable(normal) { DVec3::Y * depth / normal.y } else { normal * depth };
            shove_left -= if role == Role::Character { depth } else { 0.0 };
            let is_far = out.length() > 0.05;
            if is_far {
                self.gather(out);
            }
            // It must get out of the ground that it stands on, or it would fall through.
            let is_sunk = self.is_walkable(normal) && !is_moving;
            self.slide(out, |part| !(is_sunk && is_overhead(part)));
            if is_far {
                self.gather(way);
            }
        }
    }

    /// Covers the level distance `wanted`, up slopes and along walls, and up steps if it `can_step`.
    fn walk(&mut self, mut wanted: DVec3, can_step: bool) {
        let (mut floor, mut wall, mut way) = (DVec3::Y, None, wanted);
        for _ in 0..MAX_SLIDES {
            if way.length() < NEGLIGIBLE {
                break;
            }
            let climb = (-way.dot(floor) / floor.y).max(0.0);
            let (share, Some(meeting)) = self.advance(way.with_y(climb)) else { break };
            (wanted, way) = (wanted * (1.0 - share), way * (1.0 - share));
            let normal = meeting.contact.normal;
            if self.is_floor(&meeting) {
                floor = normal;
                self.footing = self
                    .footing
                    .map(|_| Footing { point: meeting.contact.point, normal: DVec3::Y });
                continue;
            }
            let stride = (STEP_FORWARD / way.length()).min(1.0);
            if can_step && self.step_up(&meeting, way * stride) {
                (wanted, way, floor) = (wanted * (1.0 - stride), way * (1.0 - stride), DVec3::Y);
                continue;
            }
            self.note_block(&meeting);
            // A steep slope is taken as upright, so that walking into it gains no height.
            let Some(facing) = (normal.with_y(0.0) * self.free).try_normalize() else { break };
            way = wanted - facing * wanted.dot(facing).min(0.0);
            if wall.replace(facing).is_some_and(|other: DVec3| way.dot(other) < -NEGLIGIBLE) {
                break;
            }
        }
    }

    /// Lifts it just over what it `met`, takes it `forward`, and sets it down. Changes nothing if that is no step.
    fn step_up(&mut self, met: &Meeting, forward: DVec3) -> bool {
        let is_light = self.around.parts[met.part].role == Role::Light;
        let Some(tread) = self.tread_beyond(met).filter(|_| !is_light) else { return false };
        let (start, footing, blocks) = (self.shape.position, self.footing, self.blocks.len());
        let lift = tread.point.y - self.feet() + STEP_TOLERANCE;
        if lift <= 2.0 * STEP_TOLERANCE {
            return false;
        }
        self.advance(DVec3::Y * lift);
        self.walk(forward, false);
        let has_advanced =
            (self.shape.position - start).dot(forward) > 0.01 * forward.length_squared();
        self.advance(DVec3::Y * (start.y - self.shape.position.y - STEP_TOLERANCE));
        let is_over = has_advanced && (self.stand(forward) || self.shape.position.y < start.y);
        if !is_over {
            (self.shape.position, self.footing) = (start, footing);
            self.blocks.truncate(blocks);
        }
        is_over
    }

    /// Takes the footing that it has here, if it has any.
    fn stand(&mut self, heading: DVec3) -> bool {
        let found = self.find_footing(heading);
        if let Some((part, footing)) = found {
            (self.footing, self.ground_collider) =
                (Some(footing), Some(self.around.parts[part].collider));
        }
        found.is_some()
    }

    /// Sets it on ground that is within `distance` below. Changes nothing if there is none.
    pub fn snap_down(&mut self, heading: DVec3, distance: f64) -> bool {
        let (start, blocks) = (self.shape.position, self.blocks.len());
        let has_landed = self.fall(heading, distance, heading.length() / 2.0 + GRAZE);
        if !has_landed {
            self.shape.position = start;
            self.blocks.truncate(blocks);
        }
        has_landed
    }

    /// Drops by `height`, sliding down steep slopes by up to `max_drift` sideways. Gives whether it has landed.
    fn fall(&mut self, heading: DVec3, height: f64, max_drift: f64) -> bool {
        let (start, mut way, mut slope) = (self.shape.position, DVec3::NEG_Y * height, None);
        for _ in 0..MAX_PUSHES_OUT {
            let drift_left =
                (max_drift - (self.shape.position - start).with_y(0.0).length()).max(0.0);
            let drift = way.with_y(0.0).length();
            if drift > drift_left {
                way *= drift_left / drift;
            }
            let (share, meeting) = self.advance(way);
            if self.stand(heading) {
                return true;
            }
            let Some(meeting) = meeting else { break };
            let (normal, left) = (meeting.contact.normal, way.y * (1.0 - share));
            self.note_block(&meeting);
            way = along_planes(DVec3::Y * left, normal, slope) * self.free;
            // Caught between two steep slopes it can fall no further, and must be able to jump out.
            let is_other = |other: DVec3| other.dot(normal) < 0.9;
            if slope.replace(normal).is_some_and(is_other) && way.y > left * 0.5 {
                self.footing = Some(Footing { point: meeting.contact.point, normal: DVec3::Y });
                self.ground_collider = Some(self.around.parts[meeting.part].collider);
                return true;
            }
        }
        false
    }
}

/// What is left of `way` along a plane, or along its crease with an `earlier` one that is in the way too.
fn along_planes(way: DVec3, normal: DVec3, earlier: Option<DVec3>) -> DVec3 {
    let along = way - normal * way.dot(normal).min(0.0);
    match earlier.filter(|earlier| along.dot(*earlier) < -1e-3 * along.length()) {
        Some(earlier) => {
            let crease = normal.cross(earlier).normalize_or_zero();
            crease * way.dot(crease)
        }
        None => along,
    }
}
