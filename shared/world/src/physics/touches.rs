//! Turns the engine's contacts into touches and trigger crossings between entities.

use std::sync::{Mutex, PoisonError};

use rapier3d::prelude::{self as engine, CollisionEvent};

use super::tags::{Names, entity_of, hears_collisions};
use crate::{EntityId, Error, Label, Result, State, Vec3};

/// Bodies that part for this many steps, or fewer, are still in the same touch.
const MAX_GAP_STEPS: u8 = 2;
/// The engine also lists contacts that are only about to happen. Nearer than this, they touch.
const TOUCH_DISTANCE: f32 = 0.002;

/// A touch between this entity and another, at its point of highest impulse.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The entity that is not this one. It may have been despawned since.
    pub other: EntityId,
    /// The name of this entity's collider there.
    pub collider: Label,
    /// The name of the other's.
    pub other_collider: Label,
    /// Where they touch.
    pub point: Vec3,
    /// The direction in which this entity is pushed.
    pub normal: Vec3,
    /// How hard, in newton seconds. It is zero while both sleep.
    pub impulse: f32,
}

impl Collision {
    pub(crate) fn seen_from_other(self, this: EntityId) -> Self {
        let (collider, other_collider) = (self.other_collider, self.collider);
        Collision { other: this, collider, other_collider, normal: -self.normal, ..self }
    }
}

/// A collision, as the earlier of its two entities sees it.
pub(super) type Touch = (EntityId, Collision);

/// An entity entered or left a trigger volume. Both are given the same.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trigger {
    /// The entity that has the volume.
    pub volume: EntityId,
    /// The entity that entered or left it. On leaving, it may have been despawned.
    pub entrant: EntityId,
    /// True on entering, false on leaving.
    pub entered: bool,
    /// The name of the volume's collider that was entered first, or left last.
    pub volume_collider: Label,
    /// The name of the entrant's collider that did so.
    pub entrant_collider: Label,
}

#[derive(State, Clone, Copy)]
pub(crate) enum Contact {
    #[default]
    Crossing(Trigger),
    Touch {
        entity: EntityId,
        collision: Collision,
        is_new: bool,
    },
}

#[derive(State)]
pub(super) struct Touches {
    /// What the next tick delivers.
    pub pending: Vec<Contact>,
    /// Sorted pairs that touch, or just did, with the steps since.
    gaps: Vec<((EntityId, EntityId), u8)>,
    /// Each entry that has had no exit, sorted by volume and entrant, with how many colliders overlap.
    overlaps: Vec<(Trigger, u32)>,
}

/// Collects one step's trigger events. Comparing overlaps between steps would miss fast bodies.
#[derive(Default)]
pub(super) struct Crossings(Mutex<Vec<([engine::ColliderHandle; 2], bool)>>);

impl Crossings {
    /// An entrant went into a volume and out again within the step.
    pub fn pass_through(&self, volume: engine::ColliderHandle, entrant: engine::ColliderHandle) {
        let both = [true, false].map(|entered| ([volume, entrant], entered));
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(both);
    }
}

impl engine::EventHandler for Crossings {
    fn handle_collision_event(
        &self,
        _: &engine::RigidBodySet,
        colliders: &engine::ColliderSet,
        event: CollisionEvent,
        _: Option<&engine::ContactPair>,
    ) {
        let (Some(a), Some(b)) =
            (colliders.get(event.collider1()), colliders.get(event.collider2()))
        else {
            return;
        };
        // One volume inside another is no entrant.
        if !event.removed() && a.is_sensor() != b.is_sensor() {
            let mut pair = [event.collider1(), event.collider2()];
            pair.rotate_left(usize::from(b.is_sensor()));
            let crossing = (pair, event.started());
            self.0.lock().unwrap_or_else(PoisonError::into_inner).push(crossing);
        }
    }

    fn handle_contact_force_event(
        &self,
        _: f32,
        _: &engine::RigidBodySet,
        _: &engine::ColliderSet,
        _: &engine::ContactPair,
        _: f32,
    ) {
    }

    fn handle_soft_body_tear_event(&self, _: &engine::SoftBodySet, _: &engine::SoftBodyTearEvent) {}
}

impl Touches {
    /// A despawn inside a volume is an exit.
    pub fn forget(&mut self, id: EntityId) {
        let involved = |(entry, _): &mut (Trigger, u32)| entry.volume == id || entry.entrant == id;
        for (entry, _) in self.overlaps.extract_if(.., involved) {
            self.pending.push(Contact::Crossing(Trigger { entered: false, ..entry }));
        }
    }

    /// For entities with new colliders, whose overlaps the engine reports again. None of those is a new entry.
    pub fn start_over(&mut self, is_new: impl Fn(EntityId) -> bool) {
        for (entry, colliders) in &mut self.overlaps {
            if is_new(entry.volume) || is_new(entry.entrant) {
                *colliders = 0;
            }
        }
    }

    /// Checks those of a portable save, and keeps each overlap that still has both of its bodies.
    pub fn carry_over(&mut self, has_body: impl Fn(EntityId) -> bool) -> Result {
        self.overlaps.retain(|(entry, _)| has_body(entry.volume) && has_body(entry.entrant));
        self.start_over(|_| true);
        let is_sound = self.gaps.is_sorted()
            && self.overlaps.is_sorted_by_key(|(entry, _)| (entry.volume, entry.entrant));
        is_sound.then_some(()).ok_or_else(|| Error::invalid("the contacts are out of order"))
    }

    /// An overlap that the engine did not report again had just ended, unless one of its bodies is culled.
    pub fn end_unreported(&mut self, has_body: impl Fn(EntityId) -> bool) {
        let has_ended = |(entry, colliders): &mut (Trigger, u32)| {
            *colliders == 0 && has_body(entry.volume) && has_body(entry.entrant)
        };
        for (entry, _) in self.overlaps.extract_if(.., has_ended) {
            self.pending.push(Contact::Crossing(Trigger { entered: false, ..entry }));
        }
    }

    /// `found` has the touches that the engine cannot see: those of characters, and of swept bodies.
    pub fn record(
        &mut self,
        engine: &engine::PhysicsWorld,
        names: &Names,
        crossings: Crossings,
        found: Vec<Touch>,
    ) {
        self.record_touches(engine, names, found);
        let trigger = |(pair, entered): ([engine::ColliderHandle; 2], bool)| {
            let [volume, entrant] =
                [engine.colliders.get(pair[0])?, engine.colliders.get(pair[1])?];
            let (volume_collider, entrant_collider) = (names.of(volume), names.of(entrant));
            Some(Trigger {
                volume: entity_of(volume),
                entrant: entity_of(entrant),
                entered,
                volume_collider,
                entrant_collider,
            })
        };
        let crossings = crossings.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut crossings: Vec<_> = crossings.into_iter().filter_map(trigger).collect();
        // Entries first, so that passing from one collider of a volume to its next is no exit.
        crossings.sort_by_key(|crossing| {
            (
                crossing.volume,
                crossing.entrant,
                !crossing.entered,
                crossing.volume_collider,
                crossing.entrant_collider,
            )
        });
        crossings.into_iter().for_each(|crossing| self.record_crossing(crossing));
    }

    fn record_crossing(&mut self, crossing: Trigger) {
        let pair = (crossing.volume, crossing.entrant);
        match (
            self.overlaps.binary_search_by_key(&pair, |(entry, _)| (entry.volume, entry.entrant)),
            crossing.entered,
        ) {
            (Ok(index), true) => return self.overlaps[index].1 += 1,
            (Ok(index), false) if self.overlaps[index].1 > 1 => return self.overlaps[index].1 -= 1,
            (Err(_), false) => return,
            (Ok(index), false) => drop(self.overlaps.remove(index)),
            (Err(index), true) => self.overlaps.insert(index, (crossing, 1)),
        }
        self.pending.push(Contact::Crossing(crossing));
    }

    fn record_touches(
        &mut self,
        engine: &engine::PhysicsWorld,
        names: &Names,
        mut touches: Vec<Touch>,
    ) {
        touches.extend(engine.contact_pairs().filter_map(|pair| strongest(engine, names, pair)));
        touches.sort_by(|(a, left), (b, right)| {
            (a, left.other).cmp(&(b, right.other)).then(right.impulse.total_cmp(&left.impulse))
        });
        touches.dedup_by_key(|(entity, collision)| (*entity, collision.other));
        self.gaps.iter_mut().for_each(|(_, gap)| *gap = gap.saturating_add(1));
        let known = self.gaps.len();
        for (entity, collision) in touches {
            let pair = (entity, collision.other);
            let found = self.gaps[..known].binary_search_by_key(&pair, |entry| entry.0);
            match found {
                Ok(index) => self.gaps[index].1 = 0,
                Err(_) => self.gaps.push((pair, 0)),
            }
            self.pending.push(Contact::Touch { entity, collision, is_new: found.is_err() });
        }
        self.gaps.retain(|&(_, gap)| gap <= MAX_GAP_STEPS);
        self.gaps.sort_by_key(|entry| entry.0);
    }
}

/// The pair's point of highest impulse, as its earlier entity sees it.
fn strongest(
    engine: &engine::PhysicsWorld,
    names: &Names,
    pair: &engine::ContactPair,
) -> Option<Touch> {
    let (first, second) =
        (engine.colliders.get(pair.collider1)?, engine.colliders.get(pair.collider2)?);
    if !hears_collisions(first) && !hears_collisions(second) {
        return None;
    }
    let mut best = None;
    for manifold in pair.solver_manifolds() {
        for contact in manifold.data.solver_contacts.iter() {
            let impulse = manifold.points.get(contact.contact_indices()[0] as usize)?.data.impulse;
            let touches = impulse > 0.0 || contact.dist <= TOUCH_DISTANCE;
            if touches && best.is_none_or(|(highest, _, _)| impulse > highest) {
                best = Some((impulse, &manifold.data, contact));
            }
        }
    }
    let (impulse, manifold, contact) = best?;
    // A sleeping pair keeps the impulse that it last had.
    let is_awake = |collider: &engine::Collider| {
        let body = collider.parent().and_then(|body| engine.bodies.get(body));
        body.is_some_and(|body| !body.is_fixed() && !body.is_sleeping())
    };
    let collision = Collision {
        other: entity_of(second),
        collider: names.of(first),
        other_collider: names.of(second),
        point: Vec3::from_engine(manifold.solver_contact_world_points(contact, &engine.bodies).0),
        normal: -Vec3::from_engine(manifold.normal),
        impulse: if impulse > 0.0 && (is_awake(first) || is_awake(second)) { impulse } else { 0.0 },
    };
    Some(in_order(entity_of(first), collision))
}

fn in_order(entity: EntityId, collision: Collision) -> Touch {
    match entity < collision.other {
        true => (entity, collision),
        false => (collision.other, collision.seen_from_other(entity)),
    }
}

/// A touch with no impulse, if either side listens. `normal` is the way in which `own` is pushed.
pub(super) fn touch_between(
    names: &Names,
    [own, other]: [&engine::Collider; 2],
    point: Vec3,
    normal: Vec3,
) -> Option<Touch> {
    (hears_collisions(own) || hears_collisions(other)).then(|| {
        let (collider, other_collider) = (names.of(own), names.of(other));
        let collision = Collision {
            other: entity_of(other),
            collider,
            other_collider,
            point,
            normal,
            impulse: 0.0,
        };
        in_order(entity_of(own), collision)
    })
}
