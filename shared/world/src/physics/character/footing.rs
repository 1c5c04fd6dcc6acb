//! Decides what a character can stand on.
//!
//! A contact's normal is not enough. A capsule on the edge of a stair touches it at a steep angle,
//! so the surface beyond the edge is looked at with a short ray from above.

use glamx::DVec3;

use super::mover::Mover;
use super::surroundings::{Footing, Meeting, Role, SKIN, STEP_TOLERANCE};
use crate::physics::convex::Convex;

const RAY_GAP: f64 = 5e-4;
/// How far beyond an edge its tread is looked for. The later ones get past a bevel or a rounded nosing.
const TREAD_INSETS: [f64; 4] = [0.003, 0.04, 0.12, 0.25];
/// How far a surface may be from a contact's height and still be the one that the contact is on.
const SAME_SURFACE: f64 = 0.02;

/// What a ray from above finds.
enum Below {
    Surface(Footing),
    Nothing,
    /// The ray starts inside something.
    Blocked,
}

impl Mover<'_> {
    pub(super) fn is_walkable(&self, normal: DVec3) -> bool {
        normal.y >= self.min_upwardness
    }

    pub(super) fn feet(&self) -> f64 {
        -self.shape.extent(-DVec3::Y) - SKIN
    }

    /// The highest surface at `point` that is no more than a step up.
    pub(super) fn step_limit_at(&self, point: DVec3) -> f64 {
        self.footing.map_or(self.feet(), |footing| footing.height_at(point))
            + self.step_height
            + STEP_TOLERANCE
    }

    fn look_down(&self, point: DVec3, top: f64, bottom: f64) -> Below {
        let start = Convex::point(point.with_y(top + 2.0 * RAY_GAP));
        let is_inside =
            |shape: &Convex<'_>| start.contact(shape).is_none_or(|contact| contact.distance < 0.0);
        if top < bottom || self.around.near(&start, 0.0).any(|(_, part)| is_inside(&part.shape)) {
            return Below::Blocked;
        }
        match self
            .around
            .sweep(&start, DVec3::Y * (bottom - top - 2.0 * RAY_GAP), RAY_GAP, |_| true)
            .1
        {
            Some(Meeting { part, contact }) => Below::Surface(Footing {
                point: contact.point,
                normal: self.around.parts[part].shape.surface_normal(&contact),
            }),
            None => Below::Nothing,
        }
    }

    /// The walkable surface that a contact is the edge or the riser of, if it is no more than a step up.
    pub(super) fn tread_beyond(&self, meeting: &Meeting) -> Option<Footing> {
        let (point, inward) =
            (meeting.contact.point, -meeting.contact.normal.with_y(0.0).try_normalize()?);
        let limit = self.step_limit_at(point);
        if point.y > limit + SKIN + STEP_TOLERANCE
            || self.around.parts[meeting.part].role == Role::Character
        {
            return None;
        }
        for inset in TREAD_INSETS {
            match self.look_down(point + inward * inset, limit, point.y - 2.0 * STEP_TOLERANCE) {
                Below::Surface(tread) if self.is_walkable(tread.normal) => return Some(tread),
                Below::Blocked => break,
                Below::Surface(_) | Below::Nothing => {}
            }
        }
        None
    }

    /// Whether a contact with a walkable normal is one to walk on. A wide character also meets the
    /// edge of too high a step at such an angle, but there no surface leads up to the contact.
    pub(super) fn is_floor(&self, meeting: &Meeting) -> bool {
        let (point, normal) = (meeting.contact.point, meeting.contact.normal);
        let leads_up = || {
            let before = point + normal.with_y(0.0).normalize_or_zero() * TREAD_INSETS[0];
            matches!(
                self.look_down(before, point.y + SAME_SURFACE, point.y - SAME_SURFACE),
                Below::Surface(_)
            )
        };
        self.is_walkable(normal)
            && (self.footing.is_none() || point.y <= self.step_limit_at(point) || leads_up())
    }

    /// What it stands on where it is. `heading` is the way in which it is walking.
    pub(super) fn find_footing(&self, heading: DVec3) -> Option<(usize, Footing)> {
        let reach = SKIN * 1.25;
        let touching = self.around.near(&self.shape, reach).filter_map(|(index, part)| {
            let contact = self.shape.contact(&part.shape)?;
            (contact.distance <= reach && contact.normal.y > 0.01)
                .then_some(Meeting { part: index, contact })
        });
        let mut touching: Vec<_> = touching.collect();
        touching.sort_by(|a, b| b.contact.normal.y.total_cmp(&a.contact.normal.y));
        touching.iter().find_map(|meeting| Some((meeting.part, self.footing_on(meeting, heading)?)))
    }

    fn footing_on(&self, meeting: &Meeting, heading: DVec3) -> Option<Footing> {
        let (point, normal) = (meeting.contact.point, meeting.contact.normal);
        // On a steep mesh, the edge of the next triangle can be at a walkable angle.
        let surface = self.around.parts[meeting.part].shape.surface_normal(&meeting.contact);
        if self.is_walkable(surface) && self.is_floor(meeting) {
            let beyond = point - normal.with_y(0.0).normalize_or_zero() * TREAD_INSETS[0];
            let surface = (normal.y < 0.999_999)
                .then(|| self.look_down(beyond, point.y + SAME_SURFACE, point.y - SAME_SURFACE));
            return Some(match surface {
                Some(Below::Surface(surface)) if self.is_walkable(surface.normal) => {
                    Footing { point, normal: surface.normal }
                }
                _ => Footing { point, normal },
            });
        }
        let tread = self
            .tread_beyond(meeting)
            .filter(|_| self.around.parts[meeting.part].role != Role::Light)?;
        // It keeps to the edge of a stair, and slips off that of a cliff unless it is climbing on.
        let outside = point + normal.with_y(0.0).normalize_or_zero() * TREAD_INSETS[1];
        let bottom = tread.point.y - self.step_height - 2.0 * STEP_TOLERANCE;
        let is_stair = |place: DVec3| matches!(self.look_down(place, point.y, bottom), Below::Surface(stair) if self.is_walkable(stair.normal));
        let has_stair_below = || is_stair(outside) || is_stair(self.shape.position);
        (heading.dot(normal) < 0.0 || has_stair_below()).then_some(tread)
    }
}
